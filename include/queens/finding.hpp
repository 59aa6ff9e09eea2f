// What can be wrong with a solver. audit.hpp finds it, and print.hpp puts it into words.
#pragma once

#include <queens/board.hpp>

namespace queens {

enum class fault { none, wrong_size, too_few_queens, attacking, repeated, missing };

struct finding {
    fault kind = fault::none;
    board where;  // the first faulty board added, else the smallest missing one, else board()

    constexpr bool operator==(const finding&) const = default;
};

}  // namespace queens
