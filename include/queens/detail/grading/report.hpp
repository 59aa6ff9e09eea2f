// A finding as a compile error.
//
// Shows: how to get a value into an error message. Until C++26 the text of a static_assert is
// fixed, but the compiler prints the template arguments around it. So the board is made a type.
#pragma once

#include <utility>

#include <queens/board.hpp>
#include <queens/detail/text.hpp>
#include <queens/finding.hpp>

namespace queens::detail::grading {

/// A board for an error message: each row's column, counted from 1, with 0 for an empty row.
template <int... Column>
struct in_columns {
    static constexpr board value = board::from_columns({Column - 1 ...});
};

template <const finding& found, int... Row>
auto columns_of(std::integer_sequence<int, Row...>)
    -> in_columns<found.where.column_of(Row) + 1 ...>;

template <const finding& found>
using shown = decltype(columns_of<found>(std::make_integer_sequence<int, found.where.size()>{}));

/// False, but only once it has a type, so that the compiler waits for one and then prints it.
template <class Culprit>
inline constexpr bool is_right = false;

template <fault Fault, class Board>
constexpr void report() {
#if __cplusplus > 202302L && __cpp_static_assert >= 202306L
    static_assert(Fault == fault::none, text_of(finding{Fault, Board::value}));
#else
    if constexpr (Fault == fault::wrong_size) {
        static_assert(
            is_right<Board>,
            "wrong size: your solver added a board that is not N x N. Start from board(N)."
            " The numbers are the queens' columns, from 1, row by row.");
    } else if constexpr (Fault == fault::too_few_queens) {
        static_assert(
            is_right<Board>,
            "too few queens: your solver added a board with an empty row, shown as column 0."
            " The numbers are the queens' columns, from 1, row by row.");
    } else if constexpr (Fault == fault::attacking) {
        static_assert(
            is_right<Board>,
            "attacking: your solver added a board with two queens on one column or diagonal."
            " The numbers are the queens' columns, from 1, row by row.");
    } else if constexpr (Fault == fault::repeated) {
        static_assert(is_right<Board>,
                      "repeated: this board is a solution, but your solver added it more than once."
                      " The numbers are the queens' columns, from 1, row by row.");
    } else if constexpr (Fault == fault::missing) {
        static_assert(is_right<Board>,
                      "missing: this board is a solution, but your solver never added it."
                      " The numbers are the queens' columns, from 1, row by row.");
    }
#endif
}

}  // namespace queens::detail::grading
