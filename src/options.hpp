// The command line.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "formats/formats.hpp"
#include "tables.hpp"

namespace queens::cli {

struct options {
    std::optional<int> size;
    std::optional<int> class_number;
    format print_as = formats.front();
    bool distinct = false;
    bool dominate = false;
    bool first = false;
    bool all = false;
    bool count = false;
    bool table = false;
    bool help = false;
    bool version = false;

    [[nodiscard]] int largest_size() const { return dominate ? max_domination_size : max_size; }
};

/// Throws bad_arguments for anything that the usage lines do not allow.
options parse_options(std::span<const std::string_view> arguments);

}  // namespace queens::cli
