// Try a learner's solver before anything depends on its result, so that a solver that cannot run at
// compile time gets one short error, and not one for each part and each table that it spoils.
//
// Shows: asking whether something is a constant. Only a constant can be a template argument, and in
// a concept, a bad template argument is no error: it makes the concept false.
#pragma once

#include <type_traits>

#include <queens/board.hpp>
#include <queens/detail/no_macros.hpp>
#include <queens/solver.hpp>

namespace queens::detail {

/// An `emit` that takes anything.
struct lenient {
    constexpr void operator()(board /*found*/) const {}
    constexpr void operator()(const auto&... /*anything*/) const {}
};

/// An `emit` that compiles with anything, but runs at compile time only with a board.
struct strict {
    constexpr void operator()(board /*found*/) const {}

    template <class... Other>
        requires(!std::is_invocable_v<some_emit, Other...>)
    void operator()(Other&&... /*not_a_board*/) const {}
};

template <class Emit>
inline constexpr Emit trial{};

template <class Solver, int N, int Part, class Emit>
concept runs =
    requires { typename std::bool_constant<(solve_part<Solver, N>{}(Part, trial<Emit>), true)>; };

/// The first part from From up to To that cannot run, or To. It halves the range, so that it needs
/// little template depth, and it tries no part after that one.
template <class Solver, int N, int From, int To>
constexpr int first_stuck() {
    if constexpr (To - From > 1) {
        constexpr int middle = (From + To) / 2;
        if constexpr (first_stuck<Solver, N, From, middle>() < middle) {
            return first_stuck<Solver, N, From, middle>();
        } else {
            return first_stuck<Solver, N, middle, To>();
        }
    } else if constexpr (From < To) {
        return runs<Solver, N, From, strict> ? To : From;
    } else {
        return To;
    }
}

/// Has the compiler say why a part cannot run. It calls the solver itself, since each function in
/// between would add to the answer. `auto` has it compiled at once, so its error comes first.
template <class Solver, int N, int Part>
auto explain() {
    static constexpr lenient emit;
    if constexpr (split_solver<Solver, N>) {
        [[maybe_unused]] constexpr bool solver_runs = (Solver::template solve<N>(Part, emit), true);
    } else {
        [[maybe_unused]] constexpr bool solver_runs = (Solver::template solve<N>(emit), true);
    }
}

}  // namespace queens::detail
