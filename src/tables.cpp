// The one file of the program that names a table, and so the one whose compilation searches.
//
// `solutions<size>` cannot be written, because a template argument must be a constant. So name the
// table of every size, and keep a span of each in an array that `size` can index. A span hides the
// length, which is what made the tables different types.
//
// Shows: the bridge from compile time to run time, by pack expansion.
#include "tables.hpp"

#include <array>
#include <cstddef>
#include <utility>

#include <queens/distinct_solutions.hpp>
#include <queens/domination.hpp>
#include <queens/solutions.hpp>

#include "counts.hpp"

namespace queens::cli {
namespace {

template <int... I>
constexpr auto list_solutions(std::integer_sequence<int, I...>) {
    static_assert((checks::solution_counts_are_published<I + 1>() && ...));
    return std::array{tables{solutions<I + 1>, distinct_solutions<I + 1>}...};
}

template <int... I>
constexpr auto list_domination(std::integer_sequence<int, I...>) {
    static_assert((checks::domination_counts_are_published<I + 1>() && ...));
    return std::array{tables{dominating_sets<I + 1>, distinct_dominating_sets<I + 1>}...};
}

constexpr auto solutions_by_size = list_solutions(std::make_integer_sequence<int, max_size>{});
constexpr auto domination_by_size =
    list_domination(std::make_integer_sequence<int, max_domination_size>{});

}  // namespace

const tables& solution_tables(int size) {
    return solutions_by_size.at(static_cast<std::size_t>(size - 1));
}

const tables& domination_tables(int size) {
    return domination_by_size.at(static_cast<std::size_t>(size - 1));
}

}  // namespace queens::cli
