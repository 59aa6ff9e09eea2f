// A board is one number. Its hexadecimal digits are the size, then the queen's column in each of
// twelve rows, with F for an empty row:
//
//     x Q x x
//     x x x Q      0x4'13F2'FFFF'FFFF
//     x x x x
//     x x Q x
//
// So a copy moves one word, and the order of boards is the order of the numbers.
//
// Shows: a literal type, a class whose values can be made and kept at compile time.
#pragma once

#ifndef __cpp_concepts
#error "queens needs C++20: compile with -std=c++20, or /std:c++20 for Visual Studio"
#endif

#include <array>
#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <utility>

#include <queens/board_error.hpp>
#include <queens/square.hpp>

namespace queens {
namespace detail {

/// The rows that the number has room for. Each takes one digit, which is four bits.
inline constexpr int max_rows = 12;
inline constexpr std::uint64_t all_rows_empty = 0x0'FFFF'FFFF'FFFF;

}  // namespace detail

/// The column of a row that holds no queen.
inline constexpr int no_queen = -1;

/// A board of size 0..12 with at most one queen a row.
class board {
public:
    constexpr board() = default;

    constexpr explicit board(int size)
        : digits_((static_cast<std::uint64_t>(size) << (4 * rows)) | detail::all_rows_empty) {
        if (size < 0 || size > rows) {
            detail::size_outside_0_to_12();
        }
    }

    /// A board from each row's column, top row first, in an array, a vector or a span of integers.
    template <class Columns = std::initializer_list<long long>>
    [[nodiscard]] static constexpr board from_columns(const Columns& by_row) {
        const std::size_t size = std::size(by_row);
        if (size > rows) {
            detail::size_outside_0_to_12();
        }
        board made(static_cast<int>(size));
        int row = 0;
        for (const auto column : by_row) {
            const auto digit = static_cast<std::uint64_t>(column);  // huge, if column is negative
            if (digit < size) {
                made.digits_ -= (empty - digit) << (4 * (rows - 1 - row));
            } else if (std::cmp_not_equal(+column, no_queen)) {  // != would mix up -1 and ~0U
                detail::queen_off_the_board();
            }
            ++row;
        }
        return made;
    }

    /// The same from braces: from_columns({1, 3, 0, 2}). Naming the type picks the function above.
    template <class Integer>
    [[nodiscard]] static constexpr board from_columns(std::initializer_list<Integer> by_row) {
        return from_columns<std::initializer_list<Integer>>(by_row);
    }

    [[nodiscard]] constexpr int size() const { return static_cast<int>(digits_ >> (4 * rows)); }

    /// The column of the row's queen, or no_queen for an empty row or one off the board.
    [[nodiscard]] constexpr int column_of(int row) const {
        // One statement, because Clang counts them and solvers call this in their inner loops.
        // Adding 1 wraps the digit F round to 0, so taking 1 away again turns it into no_queen.
        return row < 0 || row >= rows
                   ? no_queen
                   : static_cast<int>(((digits_ >> (4 * (rows - 1 - row))) + 1) % 16) - 1;
    }

    [[nodiscard]] constexpr bool has_queen(square at) const {
        return at.column != no_queen && column_of(at.row) == at.column;
    }

    [[nodiscard]] constexpr int queen_count() const {
        int count = 0;
        for (int row = 0; row < rows; ++row) {
            count += column_of(row) == no_queen ? 0 : 1;
        }
        return count;
    }

    /// A copy with one more queen.
    [[nodiscard]] constexpr board with_queen(square at) const {
        const int n = size();
        if (at.row < 0 || at.row >= n || at.column < 0 || at.column >= n) {
            detail::queen_off_the_board();
        }
        if (column_of(at.row) != no_queen) {
            detail::second_queen_in_a_row();
        }
        board copy = *this;
        copy.digits_ -= static_cast<std::uint64_t>(empty - at.column) << (4 * (rows - 1 - at.row));
        return copy;
    }

    /// The smaller size first; then row by row by the queen's column, with an empty row last.
    constexpr std::strong_ordering operator<=>(const board&) const = default;

    /// What <=> would give, but in one call, not several. Sorting does little else.
    constexpr bool operator<(const board& other) const { return digits_ < other.digits_; }

private:
    static constexpr int rows = detail::max_rows;
    static constexpr int empty = 0xF;

    std::uint64_t digits_ = detail::all_rows_empty;
};

static_assert(board::from_columns({no_queen, 0}) == board(2).with_queen({1, 0}));
static_assert(board::from_columns({1, 3, 0, 2}).column_of(1) == 3);
static_assert(board(4).with_queen({0, 3}) < board(4), "an empty row comes last");

namespace detail {

/// A full board in one step, for a solver that keeps its columns as digits: the size, the columns,
/// and F for the other rows. std::bit_cast reads that number as a board, and checks nothing.
template <int Size>
constexpr board full_board(std::uint64_t placed) {
    return std::bit_cast<board>((std::uint64_t{Size} << (4 * max_rows)) |
                                (placed << (4 * (max_rows - Size))) |
                                (all_rows_empty >> (4 * Size)));
}

static_assert(full_board<4>(0x1302) == board::from_columns({1, 3, 0, 2}));

}  // namespace detail
}  // namespace queens
