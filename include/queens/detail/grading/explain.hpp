// Have the compiler say why a solver gets stuck, by running the part that does.
//
// No program can ask whether the cause was the budget. But most other causes would stop a small
// board too, so a solver that runs for N = 4 is told that it may only be too slow. One that does
// not still gets the cures in the function's name, which the compiler prints.
#pragma once

#include <queens/detail/grading/trial_run.hpp>
#include <queens/detail/preconditions.hpp>
#include <queens/solver.hpp>

namespace queens::detail::grading {

template <class Solver, int N>
concept runs_when_smaller = (N > 4) && solver_for<Solver, 4> && !gets_stuck<Solver, 4>;

/// It calls the solver itself, since each function in between would add to the error. With `auto`
/// as its return type, naming it is enough to have it compiled.
template <class Solver, int N, int Part = stuck_part<Solver, N>>
auto if_too_slow_try_a_smaller_size_or_split_or_audit() {
    static_assert(!runs_when_smaller<Solver, N>,
                  "too slow? It runs for N = 4, but not for this size, and the next error says why."
                  " If that names a limit, it may still be right: verify a smaller size, make it a"
                  " split solver, or call queens::audit at run time.");
    static adders::takes_anything add;  // not const, as the real one is not
    if constexpr (split_solver<Solver, N>) {
        [[maybe_unused]] constexpr bool solver_runs = (Solver::template solve<N>(Part, add), true);
    } else {
        [[maybe_unused]] constexpr bool solver_runs = (Solver::template solve<N>(add), true);
    }
}

}  // namespace queens::detail::grading
