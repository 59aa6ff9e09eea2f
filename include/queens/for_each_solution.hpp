// Run a solver with no table in between.
//
// Shows: one constexpr function serves both compile time and run time.
#pragma once

#include <queens/board.hpp>
#include <queens/detail/preconditions.hpp>
#include <queens/solver.hpp>
#include <queens/solvers/bitboard.hpp>

namespace queens {
namespace detail::adders {

/// A solver may copy its `add`, so it gets one that only refers to the visitor. The function
/// stands in a struct for the reason in table.hpp.
struct visitor {
    static constexpr auto by_reference(auto& visit) {
        return [&visit](board found) { visit(found); };
    }
};

}  // namespace detail::adders

/// Calls `visit(board)` for each solution, in the solver's own order. N is 1..12.
/// At compile time all the parts of a split solver share the caller's one budget.
template <int N, solver_for<N> Solver = solvers::bitboard>
constexpr void for_each_solution(auto&& visit) {
    using search = detail::search_by<Solver, detail::up_to_12<N>()>;
    static_assert(search::parts >= 0, "queens: a solver's parts<N> is negative");
    for (int part = 0; part < search::parts; ++part) {
        search{}(part, detail::adders::visitor::by_reference(visit));
    }
}

}  // namespace queens
