// A program may label each board, as with "That was solution 92". The last label is no total.
#pragma once

#include <string_view>

namespace queens::check {

/// The lines that follow the last board as they follow the board before it, blanks and the numbers'
/// values aside. `after` is all that follows the last board, and `between` is what parts the two.
std::string_view label_in(std::string_view after, std::string_view between);

}  // namespace queens::check
