// A program may print in two notations, or tell of its moves in one and of its answers in another.
// So the chosen reading is compared with the others, by two rules:
//
// - A solution is missing only if no notation has it.
// - Boards that are right in one notation and wrong in another cannot be judged.
#pragma once

#include <span>
#include <string_view>

#include "reading.hpp"
#include "verdict.hpp"

namespace queens::check {

/// `chosen` is one of `all`. It has a board, and no misfit.
verdict compare(std::string_view text, const reading& chosen, std::span<const reading> all,
                task asked);

}  // namespace queens::check
