// The search itself, as a table: every position that backtracking reaches, in the order reached.
//
// Shows: the compiler can record how it found an answer as well as the answer.
#pragma once

#include <queens/board.hpp>
#include <queens/detail/preconditions.hpp>
#include <queens/solvers/backtracking.hpp>
#include <queens/table.hpp>

namespace queens {
namespace detail {

/// The backtracking solver's own search, with the positions kept and the solutions ignored.
template <int N>
struct watched_search {
    constexpr void operator()(auto& keep) const {
        backtracking::flags taken{};
        backtracking::place<N>(board(N), 0, taken, backtracking::ignore, keep);
    }
};

}  // namespace detail

/// The empty board, and then the board after each queen is put down. N is 1..8.
template <int N>
inline constexpr auto backtracking_steps =
    table_of<board, detail::watched_search<detail::up_to_8<N>()>{}>;

}  // namespace queens
