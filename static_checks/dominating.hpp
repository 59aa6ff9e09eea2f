// What a dominating set is, straight from `attacks`, which their search does not use.
#pragma once

#include <cstddef>

#include <queens/board.hpp>
#include <queens/square.hpp>

#include "published.hpp"

namespace queens::checks {

/// Whether one of the first `count` queens attacks or occupies the square.
constexpr bool is_controlled(square target, const square* queens, int count) {
    int i = 0;
    while (i < count && !attacks(queens[i], target)) {
        ++i;
    }
    return i < count;
}

template <int N>
constexpr bool is_dominating_set(board set) {
    square queens[std::size_t{N}]{};
    int count = 0;
    for (int row = 0; row < N; ++row) {
        if (const square queen{row, set.column_of(row)}; queen.column != no_queen) {
            if (is_controlled(queen, queens, count)) {
                return false;  // two queens attack each other
            }
            queens[count++] = queen;
        }
    }
    for (int row = 0; row < N; ++row) {
        const bool is_empty = set.column_of(row) == no_queen;  // or else its queen controls it
        for (int column = 0; is_empty && column < N; ++column) {
            if (!is_controlled({row, column}, queens, count)) {
                return false;
            }
        }
    }
    return set.size() == N && count == published::dominating_queens(N);
}

static_assert(!is_dominating_set<3>(board(3).with_queen({0, 0})), "two squares are left open");
static_assert(!is_dominating_set<4>(board::from_columns({0, 1, no_queen, 2})),
              "every square is controlled, but two queens attack each other");

inline constexpr board known_set =
    board::from_columns({6, 2, no_queen, no_queen, 7, 3, no_queen, 0});

}  // namespace queens::checks
