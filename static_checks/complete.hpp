// Why a table holds every solution and nothing else.
//
// Every board in it is a solution. It is strictly ascending, so no two are the same. And it has as
// many boards as there are solutions. That many different solutions are all of them.
#pragma once

#include <array>

#include <queens/is_solution.hpp>

#include "vocabulary.hpp"

namespace queens::checks {

template <int N>
constexpr bool is_solution_of_size(board candidate) {
    return candidate.size() == N && is_solution(candidate);
}

template <const auto& table, auto is_valid, int Published>
constexpr bool is_complete() {
    static_assert(all_of<table, is_valid>);
    static_assert(is_strictly_ascending(table));
    static_assert(std::ssize(table) == Published);  // its size, as a signed number
    return true;
}

}  // namespace queens::checks
