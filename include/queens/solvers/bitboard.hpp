// Backtracking with the flags as bits: the fast solver, and the default.
//
// A mask is a set of columns, with bit k for column k. Three masks say which squares of this row
// are attacked along a column, a falling diagonal and a rising one. From one row to the next, the
// diagonals shift by a column. So one & finds all the free squares, and the loop visits only those:
//
//     free                   0b10110
//     free - 1               0b10101
//     free & ~(free - 1)     0b00010    the lowest bit alone: the leftmost free column
//
// Going from left to right finds the boards in ascending order.
//
// Shows: the fewer statements, the faster the compiler's interpreter; and a split solver.
#pragma once

#include <queens/board.hpp>
#include <queens/detail/mask.hpp>
#include <queens/detail/no_macros.hpp>
#include <queens/detail/size_range.hpp>

namespace queens::detail::bitboard {

/// From a queen's bit to her column. std::countr_zero says the same, at the cost of several calls.
template <int N>
struct column_table {
    int of[1 << N]{};

    constexpr column_table() {
        for (int k = 0; k < N; ++k) {
            of[1 << k] = k;
        }
    }
};

template <int N>
inline constexpr column_table<N> column;

static_assert(column<4>.of[0b1000] == 3);

/// What all the rows share is a member, since every argument adds to the cost of a call.
template <int N, class Emit>
struct search {
    Emit& emit;
    mask allowed[N]{};  // in each row, the squares that this part of the search may use
    mask placed[N]{};   // in each row, the queen

    constexpr void place(int row, mask columns, mask falling, mask rising) {
        if (row == N) {
            emit(full_board());
            return;
        }
        mask free = allowed[row] & ~(columns | falling | rising);
        while (free != 0) {
            const mask queen = placed[row] = free & ~(free - 1);
            free ^= queen;
            place(row + 1, columns | queen, (falling | queen) << 1, (rising | queen) >> 1);
        }
    }

    [[nodiscard]] constexpr board full_board() const {
        int columns[N];
        for (int row = 0; row < N; ++row) {
            columns[row] = column<N>.of[placed[row]];
        }
        return board::from_columns(columns);
    }
};

}  // namespace queens::detail::bitboard

namespace queens::solvers {

/// For N = 1..12.
struct bitboard {
    /// Above 8, one part for each choice of columns in the first two rows.
    template <int N>
    static constexpr int parts = N <= 8 ? 1 : N * N;

    template <int N>
    static constexpr void solve([[maybe_unused]] int part, auto emit) {
        constexpr int size = detail::up_to_12<N>();
        detail::bitboard::search<size, decltype(emit)> search{emit};
        for (detail::mask& allowed : search.allowed) {
            allowed = detail::all_columns<size>;
        }
        if constexpr (parts<size> > 1) {
            search.allowed[0] = detail::mask{1} << part / size;
            search.allowed[1] = detail::mask{1} << part % size;
        }
        search.place(0, 0, 0, 0);
    }
};

}  // namespace queens::solvers
