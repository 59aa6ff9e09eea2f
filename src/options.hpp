// The command line.
#pragma once

#include <span>
#include <string_view>

#include "formats/formats.hpp"
#include "query.hpp"

namespace queens::cli {

/// The size is 0 if none was given.
struct options : query {
    format print_as = formats.front();
    bool count = false;
    bool table = false;
    bool help = false;
    bool version = false;
};

/// Throws bad_arguments for anything that the usage lines do not allow.
options parse_options(std::span<const std::string_view> arguments);

}  // namespace queens::cli
