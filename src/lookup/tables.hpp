// The tables that the program holds. Whatever includes this searches while it is compiled.
//
// `solutions<size>` cannot be written, because a template argument must be a constant. So name the
// table of every size, and keep a span of each in an array that `size` can index. A span hides the
// length, which is what made the tables different types.
//
// Shows: the bridge from compile time to run time, by pack expansion.
#pragma once

#include <array>
#include <span>
#include <utility>

#include <queens/backtracking_steps.hpp>
#include <queens/board.hpp>
#include <queens/distinct_solutions.hpp>
#include <queens/domination.hpp>
#include <queens/solutions.hpp>

#include "query.hpp"

namespace queens::cli {

struct tables {
    std::span<const board> all;
    std::span<const board> distinct;
};

template <int... Index>
constexpr auto list_solutions(std::integer_sequence<int, Index...>) {
    return std::array{tables{solutions<Index + 1>, distinct_solutions<Index + 1>}...};
}

template <int... Index>
constexpr auto list_domination(std::integer_sequence<int, Index...>) {
    return std::array{tables{dominating_sets<Index + 1>, distinct_dominating_sets<Index + 1>}...};
}

template <int... Index>
constexpr auto list_steps(std::integer_sequence<int, Index...>) {
    return std::array{std::span<const board>(backtracking_steps<Index + 1>)...};
}

inline constexpr auto solutions_by_size =
    list_solutions(std::make_integer_sequence<int, max_size>{});
inline constexpr auto domination_by_size =
    list_domination(std::make_integer_sequence<int, max_domination_size>{});
inline constexpr auto steps_by_size = list_steps(std::make_integer_sequence<int, max_steps_size>{});

}  // namespace queens::cli
