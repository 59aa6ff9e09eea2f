// What a solver is. It calls `emit(board)` once for each solution, in any order, and has one of two
// shapes:
//
//     struct whole {
//         template <int N> static constexpr void solve(auto emit);
//     };
//
//     struct split {  // each part gets an evaluation budget of its own
//         template <int N> static constexpr int parts = N;
//         template <int N> static constexpr void solve(int part, auto emit);
//     };
//
// Shows: a concept, which asks whether some code would compile; `if constexpr`, which acts on the
// answer; and `::template`, which says that the `<` after the next name is not "less than".
#pragma once

#include <queens/board.hpp>
#include <queens/detail/no_macros.hpp>

namespace queens {
namespace detail {

/// Stands in for `emit` where a call is only asked about.
struct some_emit {
    constexpr void operator()(board /*found*/) const {}
};

template <class Solver, int N>
concept whole_solver = requires(some_emit emit) { Solver::template solve<N>(emit); };

template <class Solver, int N>
concept split_solver = requires(int part, some_emit emit) {
    part = Solver::template parts<N>;  // it has a `parts` that converts to int
    Solver::template solve<N>(part, emit);
};

// These two treat a whole solver as one part, so that the tables need not tell the shapes apart.

template <class Solver, int N>
constexpr int part_count() {
    if constexpr (split_solver<Solver, N>) {
        constexpr int parts = static_cast<int>(Solver::template parts<N>);
        static_assert(parts >= 0, "queens: a solver's parts<N> is negative");
        return parts;
    } else {
        return 1;
    }
}

template <class Solver, int N>
struct solve_part {
    constexpr void operator()([[maybe_unused]] int part, auto& emit) const {
        if constexpr (split_solver<Solver, N>) {
            Solver::template solve<N>(part, emit);
        } else {
            Solver::template solve<N>(emit);
        }
    }
};

}  // namespace detail

/// Whether the type is a solver of either shape, for this size.
template <class Solver, int N>
concept solver_for = detail::whole_solver<Solver, N> || detail::split_solver<Solver, N>;

}  // namespace queens
