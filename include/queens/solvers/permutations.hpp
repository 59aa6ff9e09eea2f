// Generate and test. With one queen in each row and each column, a board is an order of the
// columns. Try all N! orders, with no pruning, and keep those in which no diagonal is shared.
//
// std::next_permutation is constexpr, and would replace `place`. But it calls a function for each
// comparison and each swap, and while the compiler evaluates, the calls are most of the cost.
//
// Shows: a split solver. 40,320 candidates are too many for one constant evaluation, so each
// choice of the first column is a part, with a budget of its own.
#pragma once

#include <queens/board.hpp>
#include <queens/detail/mask.hpp>
#include <queens/detail/preconditions.hpp>

namespace queens::detail::permutations {

/// Tests every order of the columns from this row down. Each row takes, in turn, each column that
/// is still below it.
template <int N>
constexpr void place(int (&columns)[N], int row, auto& test) {
    if (row >= N - 1) {
        test(columns);  // the last row has no choice left
        return;
    }
    const int own = columns[row];
    for (int other = row; other < N; ++other) {
        columns[row] = columns[other];  // a swap, without the cost of calling std::swap
        columns[other] = own;
        place(columns, row + 1, test);
        columns[other] = columns[row];
    }
    columns[row] = own;
}

/// Calls `test(columns)` for each of the (N - 1)! orders that start with this column.
template <int N>
constexpr void for_each_order(int first, auto test) {
    int columns[N]{};
    for (int row = 0; row < N; ++row) {
        columns[row] = (first + row) % N;
    }
    place(columns, 1, test);
}

template <int N>
constexpr void emit_if_no_diagonal_is_shared(const int (&columns)[N], auto& emit) {
    mask falling = 0;
    mask rising = 0;
    for (int row = 0; row < N; ++row) {
        const mask queen = mask{1} << columns[row];
        if (((falling | rising) & queen) != 0) {
            return;
        }
        falling = (falling | queen) << 1;
        rising = (rising | queen) >> 1;
    }
    emit(board::from_columns(columns));
}

}  // namespace queens::detail::permutations

namespace queens::solvers {

/// For N = 1..8.
struct permutations {
    template <int N>
    static constexpr int parts = detail::up_to_8<N>();

    template <int N>
    static constexpr void solve(int part, auto emit) {
        detail::permutations::for_each_order<detail::up_to_8<N>()>(part, [&](const auto& columns) {
            detail::permutations::emit_if_no_diagonal_is_shared(columns, emit);
        });
    }
};

}  // namespace queens::solvers
