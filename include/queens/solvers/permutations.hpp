// Generate and test. With one queen in each row and each column, a board is an order of the
// columns. Try all N! orders, with no pruning, and keep those in which no diagonal is shared.
//
// std::next_permutation is constexpr, and would replace `place`. But it calls a function for each
// comparison and each swap, and while the compiler evaluates, the calls are most of the cost.
//
// Shows: a split solver. 40,320 candidates are too many for one constant evaluation, so each
// choice of the first column is a part, with a budget of its own.
#pragma once

#include <cstddef>

#include <queens/board.hpp>
#include <queens/detail/mask.hpp>
#include <queens/detail/preconditions.hpp>

namespace queens::detail::permutations {

/// Tests every order of the columns from this row down. Each row takes, in turn, each column that
/// is still below it.
template <std::size_t N>
constexpr void place(std::size_t (&order)[N], std::size_t row, auto& test) {
    if (row >= N - 1) {
        test(order);  // the last row has no choice left
        return;
    }
    const std::size_t own = order[row];
    for (std::size_t other = row; other < N; ++other) {
        order[row] = order[other];  // a swap, without the cost of calling std::swap
        order[other] = own;
        place(order, row + 1, test);
        order[other] = order[row];
    }
    order[row] = own;
}

/// Calls `test(order)` for each of the (N - 1)! orders that start with this column.
template <std::size_t N>
constexpr void for_each_order(std::size_t first, auto test) {
    std::size_t order[N]{};
    for (std::size_t row = 0; row < N; ++row) {
        order[row] = (first + row) % N;
    }
    place(order, 1, test);
}

/// Tests each order that starts with this column, and adds it unless a diagonal is shared.
template <std::size_t N>
constexpr void generate_and_test(std::size_t first, auto& add) {
    for_each_order<N>(first, [&add](const auto& order) {
        mask falling = 0;
        mask rising = 0;
        for (std::size_t row = 0; row < N; ++row) {
            const mask queen = mask{1} << order[row];
            if (((falling | rising) & queen) != 0) {
                return;
            }
            falling = (falling | queen) << 1;
            rising = (rising | queen) >> 1;
        }
        add(board::from_columns(order));
    });
}

}  // namespace queens::detail::permutations

namespace queens::solvers {

/// For N = 1..8.
struct permutations {
    template <int N>
    static constexpr int parts = detail::up_to_8<N>();

    template <int N>
    static constexpr void solve(int part, auto add) {
        detail::permutations::generate_and_test<std::size_t{detail::up_to_8<N>()}>(
            static_cast<std::size_t>(part), add);
    }
};

}  // namespace queens::solvers
