// What to show, whatever the format.
#pragma once

#include <string>
#include <vector>

#include <queens/board.hpp>

#include "lookup/query.hpp"
#include "steps.hpp"

namespace queens::cli {

struct entry {
    board queens;
    std::string caption;  // for formats that have room for one
    step kind = step::none;
};

/// Any of the three parts may be empty.
struct listing {
    std::string headline;
    std::vector<entry> entries;
    std::string total;
};

struct answer;  // look_up.hpp defines it, and whatever includes that pays for the tables

listing listing_of(const query& asked, const answer& found);

/// The complaint about a --class that the size lacks.
std::string no_such_class(const query& asked);

}  // namespace queens::cli
