// Every way for a given number of queens to control a board without attacking each other.
//
// A square is open until a queen attacks or occupies it. Some queen has to control the first open
// square, and only those on its lines can, so the search tries each of them.
//
// Shows: choosing what to branch on saves far more than any tuning can.
#pragma once

#include <bit>

#include <queens/board.hpp>
#include <queens/detail/mask.hpp>
#include <queens/detail/no_macros.hpp>
#include <queens/detail/squares.hpp>

namespace queens::detail::domination {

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
constexpr void place_last(mask placed, mask open, mask free, auto& emit) {
    for (; open != 0 && free != 0; open &= open - 1) {
        free &= reach<N>.from[std::countr_zero(open)];
    }
    for (; free != 0; free &= free - 1) {
        board found = board(N).with_queen(first_square(free));
        for (mask others = placed; others != 0; others &= others - 1) {
            found = found.with_queen(first_square(others));
        }
        emit(found);
    }
}

/// Adds `left` more queens, on `free` squares: open ones that no earlier branch has tried.
template <int N>
constexpr void place(mask placed, int left, mask open, mask free, auto& emit) {
    if (left == 1) {
        place_last<N>(placed, open, free, emit);
        return;
    }
    for (mask choices = free & reach<N>.from[std::countr_zero(open)]; choices != 0;
         choices &= choices - 1) {
        const int k = std::countr_zero(choices);
        const mask queen = mask{1} << k;
        const mask controlled = reach<N>.from[k];
        place<N>(placed | queen, left - 1, open & ~controlled, free & ~controlled, emit);
        free &= ~queen;  // every set with this queen has been found: do not find it again
    }
}

template <int N, int Queens>
struct search {
    constexpr void operator()(auto& emit) const {
        place<N>(0, Queens, all_squares<N>(), all_squares<N>(), emit);
    }
};

}  // namespace queens::detail::domination
