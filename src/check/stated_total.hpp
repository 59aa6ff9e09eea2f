// Whether a program states the right total.
#pragma once

#include <span>
#include <string_view>

#include "reading.hpp"
#include "verdict.hpp"

namespace queens::check {

/// For a text that has all the solutions of that size. `boards` are those, in the order printed.
verdict on_the_total(std::string_view text, std::span<const drawing> boards, int size);

}  // namespace queens::check
