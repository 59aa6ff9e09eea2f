// The fewest queens that attack or occupy every square without attacking each other.
//
// The minimum is found, not given: try one queen, then two, and so on until a search succeeds. In a
// search, a square is open until a queen attacks or occupies it. Some queen has to control the
// first open square, and only those on its lines can, so the search tries each of them.
//
// Shows: choosing what to branch on saves far more than any tuning can; and `if constexpr` ends a
// recursion of templates, where a plain `if` would instantiate both branches.
#pragma once

#include <queens/board.hpp>
#include <queens/detail/mask.hpp>
#include <queens/detail/preconditions.hpp>
#include <queens/detail/sorted.hpp>
#include <queens/detail/squares.hpp>
#include <queens/distinct_solutions.hpp>
#include <queens/filtered.hpp>
#include <queens/symmetry.hpp>
#include <queens/table.hpp>

namespace queens {
namespace detail::domination {

/// `reach.from[k]` is lines_through the square of bit k, worked out once.
struct reach_table {
    mask from[64]{};

    constexpr reach_table() {
        for (int k = 0; k < 64; ++k) {
            from[k] = lines_through({k / 8, k % 8});
        }
    }
};

/// A template only so that it is not worked out until a search needs it.
template <int N>
inline constexpr reach_table reach;

/// The last queen has to control every open square, so she stands where all their lines meet.
template <int N>
constexpr void place_last(mask placed, mask open, mask free, auto& add) {
    for (; open != 0 && free != 0; open &= open - 1) {
        free &= reach<N>.from[first_bit(open)];
    }
    for (; free != 0; free &= free - 1) {
        board found = board(N).with_queen(first_square(free));
        for (mask others = placed; others != 0; others &= others - 1) {
            found = found.with_queen(first_square(others));
        }
        add(found);
    }
}

/// Puts down `left` more queens, on `free` squares: open ones that no earlier branch has tried.
template <int N>
constexpr void place(mask placed, int left, mask open, mask free, auto& add) {
    if (left == 1) {
        place_last<N>(placed, open, free, add);
        return;
    }
    for (mask choices = free & reach<N>.from[first_bit(open)]; choices != 0;
         choices &= choices - 1) {
        const int k = first_bit(choices);
        const mask queen = mask{1} << k;
        const mask controlled = reach<N>.from[k];
        place<N>(placed | queen, left - 1, open & ~controlled, free & ~controlled, add);
        free &= ~queen;  // every set with this queen has been found: do not find it again
    }
}

template <int N, int Queens>
struct search {
    constexpr void operator()(auto& add) const {
        place<N>(0, Queens, all_squares<N>(), all_squares<N>(), add);
    }
};

/// Every way for this many peaceful queens to control the board, in the order found.
template <int N, int Queens>
inline constexpr const auto& sets = table_of<board, search<up_to_8<N>(), Queens>{}>;

template <int N, int Queens = 1>
constexpr int fewest_queens() {
    if constexpr (sets<N, Queens>.empty()) {
        return fewest_queens<N, Queens + 1>();
    } else {
        return Queens;
    }
}

}  // namespace detail::domination

/// The number of queens in a dominating set. N is 1..8, here and below.
template <int N>
inline constexpr int independent_domination_number = detail::domination::fewest_queens<N>();

/// Every dominating set, ascending.
template <int N>
inline constexpr auto dominating_sets =
    detail::sorted<detail::domination::sets<N, independent_domination_number<N>>>();

/// The smallest dominating set of each class, ascending.
template <int N>
inline constexpr auto distinct_dominating_sets = filtered<dominating_sets<N>, is_smallest_of_class>;

}  // namespace queens
