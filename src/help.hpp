// What --help prints.
#pragma once

#include <iosfwd>

namespace queens::cli {

void print_usage(std::ostream& out);
void print_help(std::ostream& out);

}  // namespace queens::cli
