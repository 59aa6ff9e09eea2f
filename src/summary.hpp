// What --table prints.
#pragma once

#include <iosfwd>

namespace queens::cli {

void print_summary(std::ostream& out);

}  // namespace queens::cli
