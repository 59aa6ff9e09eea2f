// A program may swap the total and the size, as in "8 solutions for a 92 x 92 board".
#pragma once

#include <optional>
#include <string_view>

#include "numbers.hpp"

namespace queens::check {

/// The first sign of that: an A x B with the total as one side, or the size straight before the
/// word "solution" or "solutions". It gives the number with which the sign starts.
std::optional<number> sign_of_a_swap(std::string_view text, int size, int total);

}  // namespace queens::check
