// The fast solver, and the default: backtracking, with the compiler's interpreter pushed as far as
// it will go. Read backtracking.hpp first. The tables do not depend on any of these four ideas.
//
// Flags as bits. A mask is a set of columns, with bit k for column k. One mask holds the columns
// that are still unused. Two more hold the squares of this row that are attacked along a falling
// diagonal and along a rising one, and from one row to the next they shift by a column. So one &
// finds the free squares, and the loop visits only those:
//
//     free                   0b10110
//     free - 1               0b10101
//     free & ~(free - 1)     0b00010    the lowest bit alone: the leftmost free column
//     free & (free - 1)      0b10100    all the others
//
// A board in one step. The columns so far are one number, with a hexadecimal digit for each row:
// 0x13, then 0x130, then 0x1302. That is how a board holds them too, so board.hpp's full_board
// makes one from the number at once, which is far quicker than a with_queen for each row.
//
// Mirror images. The mirror image of a solution is a solution, so half of them need no search. A
// mirror takes column c to N - 1 - c, and one subtraction does that to every digit: for N = 4,
// 0x3333 - 0x1302 is 0x2031.
//
// Openings. The columns of the first two queens are an opening, numbered first * N + second. A
// mirror takes opening k to opening N * N - 1 - k, so the lower half of the numbers are the ones to
// search. Above N = 8, each opening is a part with a budget of its own.
//
// Shows: the fewer statements and calls, the faster the interpreter; and a split solver.
#pragma once

#include <cstdint>

#include <queens/board.hpp>
#include <queens/detail/mask.hpp>
#include <queens/detail/preconditions.hpp>

namespace queens::detail::bitboard {

using digits = std::uint64_t;

/// From a queen's bit to her column. std::countr_zero says the same, at the cost of several calls.
template <int N>
struct column_table {
    digits of[mask{1} << N]{};

    constexpr column_table() {
        for (digits k = 0; k < N; ++k) {
            of[mask{1} << k] = k;
        }
    }
};

template <int N>
inline constexpr column_table<N> column;

static_assert(column<4>.of[0b1000] == 3);

/// Every row's queen in the last column. N digits F, divided by 0xF, are N digits 1.
template <int N>
inline constexpr digits right_edge = ((digits{1} << (4 * N)) - 1) / 0xF * (N - 1);

static_assert(right_edge<4> == 0x3333);

template <int N>
constexpr void place(digits placed, mask unused, mask falling, mask rising, auto& add) {
    if (unused == 0) {
        add(full_board<N>(placed));
        add(full_board<N>(right_edge<N> - placed));
    }
    for (mask free = unused & ~(falling | rising); free != 0; free &= free - 1) {
        const mask queen = free & ~(free - 1);
        place<N>(placed * 16 + column<N>.of[queen], unused ^ queen, (falling | queen) << 1,
                 (rising | queen) >> 1, add);
    }
}

template <int N>
inline constexpr int openings = N * N / 2;

/// Puts down the first two queens, and searches on from the third row.
template <int N>
constexpr void play(int first, int second, auto& add) {
    if (first + 1 < second || second + 1 < first) {  // or else the two attack each other
        const mask upper = mask{1} << first;
        const mask lower = mask{1} << second;
        place<N>(static_cast<digits>(first) * 16 + static_cast<digits>(second),
                 all_columns<N> ^ upper ^ lower, (upper << 2) | (lower << 1),
                 (upper >> 2) | (lower >> 1), add);
    }
}

}  // namespace queens::detail::bitboard

namespace queens::solvers {

/// For N = 1..12.
struct bitboard {
    template <int N>
    static constexpr int parts = N <= 8 ? 1 : detail::bitboard::openings<N>;

    template <int N>
    static constexpr void solve(int part, auto add) {
        constexpr int size = detail::up_to_12<N>();
        if constexpr (size == 1) {
            add(detail::full_board<1>(0));  // no second row, so no opening
        }
        // All the openings if there is one part, and just one of them if there are many.
        for (int k = part; k < detail::bitboard::openings<size>; k += parts<size>) {
            detail::bitboard::play<size>(k / size, k % size, add);
        }
    }
};

}  // namespace queens::solvers
