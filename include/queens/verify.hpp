// Have the compiler grade a solver:
//
//     static_assert(queens::verify<mine, 8>);
//
// Shows: audit's work again, but cut into separate evaluations, so that the grading takes nothing
// from the budget of the solver that is graded.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <utility>

#include <queens/audit.hpp>
#include <queens/board.hpp>
#include <queens/detail/report.hpp>
#include <queens/detail/search_once.hpp>
#include <queens/detail/size_range.hpp>
#include <queens/solver.hpp>
#include <queens/table_in_parts.hpp>

namespace queens {
namespace detail {

/// The learner's code runs in found_by, where its boards are only kept. The array has room for far
/// more than there are solutions, so if it overflows, one of those that it kept is faulty.
template <class Solver, int N, int... Part>
constexpr finding examine_parts(std::integer_sequence<int, Part...> /*parts*/) {
    const std::initializer_list<const oversized_array*> parts = {
        &found_by<part_of<solve_part<Solver, N>{}>{Part}>...};
    examiner<N> judge;
    for (const oversized_array* found : parts) {
        for (std::size_t i = 0; i < found->count && i < oversized_array::room; ++i) {
            judge.examine(found->boards[i]);
        }
    }
    return judge.verdict();
}

template <class Solver, int N>
inline constexpr finding finding_for =
    examine_parts<Solver, N>(std::make_integer_sequence<int, part_count<Solver, N>()>{});

}  // namespace detail

/// True, or one compile error that shows the fault and the board. N is 1..8.
template <class Solver, int N>
    requires solver_for<Solver, N>
inline constexpr bool verify = detail::reported<detail::finding_for<Solver, detail::up_to_8<N>()>>;

}  // namespace queens
