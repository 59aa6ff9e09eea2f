// Try a learner's solver before anything depends on its result, so that a solver that cannot run at
// compile time gets one short error, and not one for each part and each table that it spoils.
//
// Shows: asking whether something is a constant. Only a constant can be a template argument, and in
// a concept, a bad template argument is no error: it makes the concept false.
#pragma once

#include <type_traits>

#include <queens/board.hpp>
#include <queens/detail/preconditions.hpp>
#include <queens/solver.hpp>

namespace queens::detail::adders {

/// An `add` that finds no fault with anything.
struct takes_anything {
    constexpr void operator()(board /*found*/) const {}
    constexpr void operator()(const auto&... /*anything*/) const {}
};

/// An `add` that compiles with anything, but stops the evaluation unless it is given a board.
struct takes_boards {
    constexpr void operator()(board /*found*/) const {}

    template <class... Other>
        requires(!std::is_invocable_v<some_add, Other...>)
    void operator()(Other&&... /*not_a_board*/) const {}
};

}  // namespace queens::detail::adders

namespace queens::detail::grading {

/// Whether one part of a search runs to its end at compile time.
template <class Search, int Part, class Add>
concept finishes = requires { typename std::bool_constant<(Search{}(Part, Add{}), true)>; };

/// The first part from From up to To that does not finish, or To if they all do. It halves the
/// range, so that it needs little template depth, and it tries no part after that one.
template <class Search, int From = 0, int To = Search::parts>
constexpr int first_unfinished_part() {
    constexpr int middle = (From + To) / 2;
    if constexpr (To - From < 1) {
        return To;
    } else if constexpr (To - From == 1) {
        return finishes<Search, From, adders::takes_boards> ? To : From;
    } else if constexpr (first_unfinished_part<Search, From, middle>() < middle) {
        return first_unfinished_part<Search, From, middle>();
    } else {
        return first_unfinished_part<Search, middle, To>();
    }
}

template <class Solver, int N>
inline constexpr int stuck_part = first_unfinished_part<search_by<Solver, N>>();

template <class Solver, int N>
concept gets_stuck = (stuck_part<Solver, N> < search_by<Solver, N>::parts);

/// It gets stuck only because of what it adds.
template <class Solver, int N>
concept adds_something_else =
    gets_stuck<Solver, N> &&
    finishes<search_by<Solver, N>, stuck_part<Solver, N>, adders::takes_anything>;

}  // namespace queens::detail::grading
