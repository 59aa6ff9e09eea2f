// The verdict on one reading, as if there were no other.
#pragma once

#include <string_view>

#include "reading.hpp"
#include "verdict.hpp"

namespace queens::check {

/// The reading has a board.
verdict examine(std::string_view text, const reading& read, task asked);

}  // namespace queens::check
