// A program may label each board, as with "That was solution 92". The last label is no total.
#pragma once

#include <string_view>

namespace queens::check {

/// The last board's label: the lines with which `after` and `between` both start, blanks and the
/// numbers' values aside. `after` follows the last board, and `between` follows the one before it.
std::string_view label_in(std::string_view after, std::string_view between);

}  // namespace queens::check
