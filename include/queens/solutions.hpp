// The tables of solutions: run each part of the solver, join what the parts found, and sort it.
//
// Shows: a variable template is computed only when it is named. Including this header searches
// nothing, and whoever names solutions<8> does not pay for solutions<12>.
#pragma once

#include <utility>

#include <queens/board.hpp>
#include <queens/detail/no_macros.hpp>
#include <queens/detail/search_once.hpp>
#include <queens/detail/size_range.hpp>
#include <queens/detail/sorted.hpp>
#include <queens/solver.hpp>
#include <queens/solvers/bitboard.hpp>
#include <queens/table_in_parts.hpp>

namespace queens {
namespace detail {

/// As table_in_parts does it, but with one search of each part in place of two.
template <class Solver, int N, int... Part>
constexpr auto run_parts(std::integer_sequence<int, Part...> /*parts*/) {
    return join<board>(search_once<part_of<solve_part<Solver, N>{}>{Part}>()...);
}

/// The boards in the solver's own order.
template <class Solver, int N>
inline constexpr auto emitted =
    run_parts<Solver, N>(std::make_integer_sequence<int, part_count<Solver, N>()>{});

}  // namespace detail

/// A std::array of all that the solver emits, ascending. N is 1..12, if the solver goes that far.
template <int N, solver_for<N> Solver = solvers::bitboard>
inline constexpr auto solutions = detail::sorted<detail::emitted<Solver, detail::up_to_12<N>()>>();

template <int N, solver_for<N> Solver = solvers::bitboard>
inline constexpr int solution_count =
    static_cast<int>(detail::emitted<Solver, detail::up_to_12<N>()>.size());

}  // namespace queens
