// Have the compiler grade a solver:
//
//     static_assert(queens::verify<mine, 8>);
//
// Is it a solver? Can it run at compile time? Does it emit boards? Are they right? Only the first
// no is reported.
//
// Shows: a chain of `if constexpr` that keeps one mistake to one error. What comes after a failed
// question is never compiled, so it cannot fail too.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <utility>

#include <queens/audit.hpp>
#include <queens/detail/no_macros.hpp>
#include <queens/detail/report.hpp>
#include <queens/detail/search_once.hpp>
#include <queens/detail/size_range.hpp>
#include <queens/detail/trial_run.hpp>
#include <queens/solver.hpp>
#include <queens/table_in_parts.hpp>

namespace queens {
namespace detail {

/// The solver runs in found_by, which only keeps its boards, so grading takes none of its budget.
/// If it emits more than there is room for, then one of those that were kept is faulty already.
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

template <class Solver, int N>
inline constexpr int stuck_part = first_stuck<Solver, N, 0, part_count<Solver, N>()>();

template <class Solver, int N>
constexpr bool grade() {
    if constexpr (!solver_for<Solver, N>) {
        static_assert(is_right<Solver>,
                      "not a solver. solve is static, and emit comes last. A solver has"
                      " `template <int N> static constexpr void solve(auto emit)`; or, if split,"
                      " `template <int N> static constexpr int parts` and"
                      " `template <int N> static constexpr void solve(int part, auto emit)`");
    } else if constexpr (part_count<Solver, N>() < 0) {
        // part_count has said so
    } else if constexpr (stuck_part<Solver, N> == part_count<Solver, N>()) {
        report<finding_for<Solver, N>.kind, shown<finding_for<Solver, N>>>();
    } else if constexpr (runs<Solver, N, stuck_part<Solver, N>, lenient>) {
        static_assert(is_right<Solver>,
                      "not a board: your solver must emit a queens::board."
                      " queens::board::from_columns makes one from an array of columns, from 0.");
    } else {
        static_cast<void>(&explain<Solver, N, stuck_part<Solver, N>>);  // compiled, but not called
    }
    return true;  // even after an error: the caller's static_assert would be a second one
}

}  // namespace detail

/// True, or a short compile error that says what is wrong with the solver. N is 1..8.
template <class Solver, int N>
inline constexpr bool verify = detail::grade<Solver, detail::up_to_8<N>()>();

}  // namespace queens
