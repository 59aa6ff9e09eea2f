// From what the user types, on the command line or at the prompt, to a query.
#pragma once

#include <iosfwd>
#include <span>
#include <stdexcept>
#include <string_view>

#include "lookup/query.hpp"
#include "output/formats.hpp"
#include "system/console.hpp"

namespace queens::cli {

/// The size is 0 if none was given.
struct options : query {
    format print_as = formats.front();
    bool count = false;
    bool table = false;
    bool help = false;
    bool version = false;
};

/// Exit status 2.
struct bad_arguments : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Throws bad_arguments for anything that the usage lines do not allow.
options parse_options(std::span<const std::string_view> arguments);

/// Asks until a size in range comes. Throws io_failure if none does.
int ask_for_size(const options& chosen, const console& io);

void print_usage(std::ostream& out);
void print_help(std::ostream& out);

}  // namespace queens::cli
