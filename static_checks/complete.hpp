// Why solutions<N> holds every solution and nothing else.
//
// Every board in it is a solution for size N. It is strictly ascending, so no two are the same. And
// it has as many boards as there are solutions. That many different solutions are all of them.
#pragma once

#include <queens/is_solution.hpp>
#include <queens/solutions.hpp>

#include "published.hpp"
#include "vocabulary.hpp"

namespace queens::checks {

template <int N>
constexpr bool is_solution_of_size(board candidate) {
    return candidate.size() == N && is_solution(candidate);
}

inline constexpr auto table_is_complete = []<int N> {
    static_assert(all_of<solutions<N>, is_solution_of_size<N>>);
    static_assert(is_strictly_ascending(solutions<N>));
    static_assert(std::ssize(solutions<N>) == published::solutions(N));
};

}  // namespace queens::checks
