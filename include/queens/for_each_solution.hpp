// Run a solver with no table in between.
//
// Shows: one constexpr function serves both compile time and run time.
#pragma once

#include <queens/board.hpp>
#include <queens/detail/no_macros.hpp>
#include <queens/detail/size_range.hpp>
#include <queens/solver.hpp>
#include <queens/solvers/bitboard.hpp>

namespace queens {

/// Calls `visit(board)` for each solution, in the solver's own order. N is 1..12.
/// At compile time all the parts of a split solver share the caller's one budget.
template <int N, solver_for<N> Solver = solvers::bitboard>
constexpr void for_each_solution(auto&& visit) {
    constexpr int size = detail::up_to_12<N>();
    // A solver may copy emit, so emit only refers to the visitor and its state.
    auto emit = [&visit](board found) { visit(found); };
    for (int part = 0; part < detail::part_count<Solver, size>(); ++part) {
        detail::solve_part<Solver, size>{}(part, emit);
    }
}

}  // namespace queens
