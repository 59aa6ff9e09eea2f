// Sets of squares. A board of size 8 or less fits in one mask: bit 8 * row + column is that square.
#pragma once

#include <bit>

#include <queens/detail/mask.hpp>
#include <queens/detail/no_macros.hpp>
#include <queens/square.hpp>

namespace queens::detail {

constexpr mask bit_of(square at) { return mask{1} << (8 * at.row + at.column); }

/// The square of the set's lowest bit. `set &= set - 1` removes it from the set.
constexpr square first_square(mask set) {
    const int k = std::countr_zero(set);
    return {k / 8, k % 8};
}

constexpr mask squares_in_row(int row) { return all_columns<8> << 8 * row; }

template <int N>
constexpr mask all_squares() {
    mask all = 0;
    for (int row = 0; row < N; ++row) {
        all |= all_columns<N> << 8 * row;
    }
    return all;
}

/// The row, the column and the two diagonals through a square. Worked out without `attacks`, so
/// that the checks, which use nothing else, are a second opinion.
constexpr mask lines_through(square at) {
    const mask column = mask{1} << at.column;
    mask lines = squares_in_row(at.row);
    for (int row = 0; row < 8; ++row) {
        const int away = row < at.row ? at.row - row : row - at.row;
        lines |= ((column | column << away | column >> away) & all_columns<8>) << 8 * row;
    }
    return lines;
}

}  // namespace queens::detail
