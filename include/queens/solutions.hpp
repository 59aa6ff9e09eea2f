// The tables of solutions: a solver is a search in parts, so they are table_in_parts, sorted.
//
// Shows: a variable template is computed only when it is named. Including this header searches
// nothing, and whoever names solutions<8> does not pay for solutions<12>.
#pragma once

#include <queens/board.hpp>
#include <queens/detail/preconditions.hpp>
#include <queens/detail/sorted.hpp>
#include <queens/solver.hpp>
#include <queens/solvers/bitboard.hpp>
#include <queens/table_in_parts.hpp>

namespace queens {
namespace detail {

/// The boards in the solver's own order. A reference, or it would be a second copy of the table.
template <class Solver, int N>
inline constexpr const auto& added =
    table_in_parts<board, search_by<Solver, N>::parts, search_by<Solver, N>{}>;

}  // namespace detail

/// A std::array of all that the solver adds, ascending. N is 1..12, if the solver goes that far.
template <int N, solver_for<N> Solver = solvers::bitboard>
inline constexpr auto solutions = detail::sorted<detail::added<Solver, detail::up_to_12<N>()>>();

template <int N, solver_for<N> Solver = solvers::bitboard>
inline constexpr int solution_count =
    static_cast<int>(detail::added<Solver, detail::up_to_12<N>()>.size());

}  // namespace queens
