// Backtracking, as Dijkstra taught it: put a queen on each free square of a row in turn, go on to
// the next row, and take her back afterwards. One flag for each column and each diagonal says
// whether a square is free, so no queen is ever compared with another.
//
// Shows: a constexpr search is plain C++, with loops, recursion and variables that change.
#pragma once

#include <queens/board.hpp>
#include <queens/detail/preconditions.hpp>

namespace queens::detail::backtracking {

/// The lines that hold a queen, on a board of up to 8 x 8. These are plain arrays: std::array's []
/// is a function, and while the compiler evaluates, the call would cost more than the look-up does.
struct flags {
    bool column[8];
    bool falling[15];  // the diagonals that go down to the right: column - row is the same
    bool rising[15];   // the diagonals that go up to the right: column + row is the same
};

/// `watch` is shown every position on the way, for backtracking_steps.
template <int N>
constexpr void place(board placed, int row, flags& taken, auto& add, auto& watch) {
    watch(placed);
    if (row == N) {
        add(placed);
        return;
    }
    for (int column = 0; column < N; ++column) {
        const int falling = column - row + N - 1;
        const int rising = column + row;
        if (!taken.column[column] && !taken.falling[falling] && !taken.rising[rising]) {
            taken.column[column] = taken.falling[falling] = taken.rising[rising] = true;
            place<N>(placed.with_queen({row, column}), row + 1, taken, add, watch);
            taken.column[column] = taken.falling[falling] = taken.rising[rising] = false;
        }
    }
}

/// For whichever of `add` and `watch` a caller has no use for.
constexpr void ignore(board /*placed*/) {}

}  // namespace queens::detail::backtracking

namespace queens::solvers {

/// For N = 1..8.
struct backtracking {
    template <int N>
    static constexpr void solve(auto add) {
        // This is N, if N is from 1 to 8. If not, it is an error, and gives 1: a compiler goes on
        // after an error, and should not then search a board that is too large.
        constexpr int size = detail::up_to_8<N>();
        detail::backtracking::flags taken{};
        detail::backtracking::place<size>(board(size), 0, taken, add, detail::backtracking::ignore);
    }
};

}  // namespace queens::solvers
