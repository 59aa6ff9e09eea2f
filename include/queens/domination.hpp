// The fewest queens that attack or occupy every square without attacking each other.
//
// The minimum is found, not given: try one queen, then two, and so on until a search succeeds.
//
// Shows: `if constexpr` ends a recursion of templates. A plain `if` instantiates both branches.
#pragma once

#include <queens/board.hpp>
#include <queens/detail/domination_search.hpp>
#include <queens/detail/no_macros.hpp>
#include <queens/detail/search_once.hpp>
#include <queens/detail/size_range.hpp>
#include <queens/detail/sorted.hpp>
#include <queens/distinct_solutions.hpp>
#include <queens/filtered.hpp>
#include <queens/symmetry.hpp>

namespace queens {
namespace detail {

/// Every way for this many peaceful queens to control the board, in the order found.
template <int N, int Queens>
inline constexpr auto controlling = search_once<domination::search<up_to_8<N>(), Queens>{}>();

template <int N, int Queens = 1>
constexpr int fewest_queens() {
    if constexpr (controlling<N, Queens>.empty()) {
        return fewest_queens<N, Queens + 1>();
    } else {
        return Queens;
    }
}

}  // namespace detail

/// The number of queens in a dominating set. N is 1..8, here and below.
template <int N>
inline constexpr int independent_domination_number = detail::fewest_queens<N>();

/// Every dominating set, ascending.
template <int N>
inline constexpr auto dominating_sets =
    detail::sorted<detail::controlling<N, independent_domination_number<N>>>();

/// The smallest dominating set of each class, ascending.
template <int N>
inline constexpr auto distinct_dominating_sets = filtered<dominating_sets<N>, is_smallest_of_class>;

}  // namespace queens
