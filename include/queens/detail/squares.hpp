// Sets of squares. A board of size 8 or less fits in one mask: bit 8 * row + column is that square.
#pragma once

#include <queens/detail/mask.hpp>
#include <queens/square.hpp>

namespace queens::detail {

constexpr mask bit_of(square at) { return mask{1} << (8 * at.row + at.column); }

/// Each of the 64 bits leaves a different remainder when it is divided by 67. So the remainder can
/// look up the bit's number.
struct bit_numbers {
    int by_remainder[67]{};

    constexpr bit_numbers() {
        for (int k = 0; k < 64; ++k) {
            by_remainder[(mask{1} << k) % 67] = k;
        }
    }
};

inline constexpr bit_numbers numbers;

/// The number of the set's lowest bit; `set &= set - 1` removes that bit. std::countr_zero gives
/// the same number, in five times the steps.
constexpr int first_bit(mask set) { return numbers.by_remainder[(set & ~(set - 1)) % 67]; }

static_assert(first_bit(0b101000) == 3);

constexpr square first_square(mask set) {
    const int k = first_bit(set);
    return {k / 8, k % 8};
}

constexpr mask squares_in_row(int row) { return all_columns<8> << 8 * row; }

template <int Size>
constexpr mask all_squares() {
    mask all = 0;
    for (int row = 0; row < Size; ++row) {
        all |= all_columns<Size> << 8 * row;
    }
    return all;
}

/// The row, the column and the two diagonals through a square. Worked out without `attacks`, so
/// that the checks, which use nothing else, are a second opinion.
constexpr mask lines_through(square at) {
    const mask column = mask{1} << at.column;
    mask reached = squares_in_row(at.row);
    for (int row = 0; row < 8; ++row) {
        const int away = row < at.row ? at.row - row : row - at.row;
        reached |= ((column | column << away | column >> away) & all_columns<8>) << 8 * row;
    }
    return reached;
}

}  // namespace queens::detail
