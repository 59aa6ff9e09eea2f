// The rest of a learner's backtracker, for a file that has defined is_free. -DSPLIT splits it.
#pragma once

#include <queens/queens.hpp>

struct mine {
    static constexpr void place(queens::board placed, int row, auto add) {
        if (row == placed.size()) {
            add(placed);
            return;
        }
        for (int column = 0; column < placed.size(); ++column) {
            if (is_free(placed, queens::square{row, column})) {
                place(placed.with_queen({row, column}), row + 1, add);
            }
        }
    }

#ifdef SPLIT
    template <int N>
    static constexpr int parts = N;

    template <int N>
    static constexpr void solve(int part, auto add) {
        place(queens::board(N).with_queen({0, part}), 1, add);
    }
#else
    template <int N>
    static constexpr void solve(auto add) {
        place(queens::board(N), 0, add);
    }
#endif
};

static_assert(queens::verify<mine, 8>);
