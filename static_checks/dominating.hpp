// What a dominating set is, straight from `attacks`, which their search does not use.
#pragma once

#include <queens/board.hpp>
#include <queens/square.hpp>

#include "published.hpp"

namespace queens::checks {

/// Whether a queen in one of the first `rows` rows attacks or occupies the square.
constexpr bool is_controlled(square target, board set, int rows) {
    for (int row = 0; row < rows; ++row) {
        const int column = set.column_of(row);
        if (column != no_queen && attacks({row, column}, target)) {
            return true;
        }
    }
    return false;
}

template <int N>
constexpr bool is_dominating_set(board set) {
    for (int row = 0; row < N; ++row) {
        const int own = set.column_of(row);
        if (own != no_queen && is_controlled({row, own}, set, row)) {
            return false;  // two queens attack each other
        }
        for (int column = 0; own == no_queen && column < N; ++column) {  // a queen controls her row
            if (!is_controlled({row, column}, set, N)) {
                return false;
            }
        }
    }
    return set.size() == N && set.queen_count() == published::dominating_queens(N);
}

static_assert(!is_dominating_set<3>(board(3).with_queen({0, 0})), "two squares are left open");
static_assert(!is_dominating_set<4>(board::from_columns({0, 1, no_queen, 2})),
              "every square is controlled, but two queens attack each other");

inline constexpr board known_set =
    board::from_columns({6, 2, no_queen, no_queen, 7, 3, no_queen, 0});

}  // namespace queens::checks
