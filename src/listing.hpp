// What to show, whatever the format.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include <queens/board.hpp>

#include "query.hpp"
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

/// The number in the listing's total. Both throw bad_arguments for a class that the size lacks.
std::size_t count_of(const query& asked);
listing listing_of(const query& asked);

}  // namespace queens::cli
