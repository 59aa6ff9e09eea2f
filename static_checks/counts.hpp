// The tables' sizes against the published counts. The program makes these checks too, on the very
// tables that it prints, so a program with a wrong count cannot be built.
#pragma once

#include <queens/distinct_solutions.hpp>
#include <queens/domination.hpp>
#include <queens/solutions.hpp>

#include "published.hpp"

namespace queens::checks {

template <int N>
constexpr bool solution_counts_are_published() {
    static_assert(solution_count<N> == published::solutions(N));
    static_assert(std::ssize(solutions<N>) == published::solutions(N));
    static_assert(std::ssize(distinct_solutions<N>) == published::distinct_solutions(N));
    return true;
}

template <int N>
constexpr bool domination_counts_are_published() {
    static_assert(independent_domination_number<N> == published::dominating_queens(N));
    static_assert(std::ssize(dominating_sets<N>) == published::dominating_sets(N));
    static_assert(std::ssize(distinct_dominating_sets<N>) ==
                  published::distinct_dominating_sets(N));
    return true;
}

}  // namespace queens::checks
