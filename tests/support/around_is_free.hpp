// The rest of a learner's backtracker, for a file that has defined is_free. -DSPLIT splits it.
#pragma once

#include <queens/queens.hpp>

struct mine {
    static constexpr void place(queens::board placed, int row, auto emit) {
        if (row == placed.size()) {
            emit(placed);
            return;
        }
        for (int column = 0; column < placed.size(); ++column) {
            if (is_free(placed, queens::square{row, column})) {
                place(placed.with_queen({row, column}), row + 1, emit);
            }
        }
    }

#ifdef SPLIT
    template <int N>
    static constexpr int parts = N;

    template <int N>
    static constexpr void solve(int part, auto emit) {
        place(queens::board(N).with_queen({0, part}), 1, emit);
    }
#else
    template <int N>
    static constexpr void solve(auto emit) {
        place(queens::board(N), 0, emit);
    }
#endif
};

static_assert(queens::verify<mine, 8>);
