// Have the compiler grade a solver:
//
//     static_assert(queens::verify<mine, 8>);
//
// Is it a solver? Does it add boards? Can it run at compile time? Are the boards right? Only the
// first no is reported. The machinery behind the questions is in detail/grading/.
//
// Shows: a chain of `if constexpr` that keeps one mistake to one error. What comes after the branch
// that is taken is never compiled, so it cannot fail too.
#pragma once

#include <cstddef>

#include <queens/audit.hpp>
#include <queens/detail/grading/explain.hpp>
#include <queens/detail/grading/report.hpp>
#include <queens/detail/grading/trial_run.hpp>
#include <queens/detail/preconditions.hpp>
#include <queens/solutions.hpp>
#include <queens/solver.hpp>

namespace queens {
namespace detail::grading {

/// What audit would find. The solver only fills its table, so grading takes none of its budget.
template <class Solver, int N>
inline constexpr finding finding_for = [] {
    examiner<N> judge;
    for (std::size_t i = 0; i < added<Solver, N>.size() && !judge.has_found_a_fault(); ++i) {
        judge.examine(added<Solver, N>[i]);
    }
    return judge.verdict();
}();

template <class Solver, int N>
constexpr bool grade() {
    if constexpr (!solver_for<Solver, N>) {
        static_assert(is_right<Solver>,
                      "not a solver: it needs a public"
                      " `template <int N> static constexpr void solve(auto add)`; or, if split,"
                      " `template <int N> static constexpr int parts` and"
                      " `template <int N> static constexpr void solve(int part, auto add)`");
    } else if constexpr (search_by<Solver, N>::parts < 0) {
        static_assert(is_right<Solver>, "queens: a solver's parts<N> is negative");
    } else if constexpr (adds_something_else<Solver, N>) {
        static_assert(is_right<Solver>,
                      "not a board: your solver must add a queens::board."
                      " queens::board::from_columns makes one from an array of columns, from 0.");
    } else if constexpr (gets_stuck<Solver, N>) {
        static_cast<void>(&if_too_slow_try_a_smaller_size_or_split_or_audit<Solver, N>);
    } else {
        report<finding_for<Solver, N>.kind, shown<finding_for<Solver, N>>>();  // silent if right
    }
    return true;  // even after an error: the caller's static_assert would be a second one
}

}  // namespace detail::grading

/// True, or a short compile error that says what is wrong with the solver. N is 1..8.
template <class Solver, int N>
inline constexpr bool verify = detail::grading::grade<Solver, detail::up_to_8<N>()>();

}  // namespace queens
