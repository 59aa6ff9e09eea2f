// What a solver is. It calls `add(board)` once for each solution, in any order, and has one of two
// shapes:
//
//     struct whole {
//         template <int N> static constexpr void solve(auto add);
//     };
//
//     struct split {  // each part gets an evaluation budget of its own
//         template <int N> static constexpr int parts = N;
//         template <int N> static constexpr void solve(int part, auto add);
//     };
//
// Shows: a concept, which asks whether a call is well formed; a partial specialisation, which acts
// on the answer; and `::template`, which says that the `<` after the next name is not "less than".
#pragma once

#include <concepts>

#include <queens/board.hpp>
#include <queens/detail/preconditions.hpp>

namespace queens {
namespace detail {
namespace adders {  // where every `add` is written, for the reason in table.hpp

/// Stands in for `add` where a call is only asked about.
struct some_add {
    constexpr void operator()(board /*found*/) const {}
};

}  // namespace adders

template <class Solver, int N>
concept whole_solver = requires(adders::some_add add) { Solver::template solve<N>(add); };

template <class Solver, int N>
concept split_solver = requires(int part, adders::some_add add) {
    { Solver::template parts<N> } -> std::convertible_to<int>;
    Solver::template solve<N>(part, add);
};

/// Either shape as a search in parts. A whole solver has just one part.
template <class Solver, int N>
struct search_by {
    static constexpr int parts = 1;
    constexpr void operator()(int /*part*/, auto add) const { Solver::template solve<N>(add); }
};

/// This definition is used in place of that one for a split solver.
template <class Solver, int N>
    requires split_solver<Solver, N>
struct search_by<Solver, N> {
    static constexpr int parts = static_cast<int>(Solver::template parts<N>);
    constexpr void operator()(int part, auto add) const { Solver::template solve<N>(part, add); }
};

}  // namespace detail

/// Whether the type is a solver of either shape, for this size.
template <class Solver, int N>
concept solver_for = detail::whole_solver<Solver, N> || detail::split_solver<Solver, N>;

}  // namespace queens
