// Write the rule as one fold expression. Row and Column are packs of the same length, one of each
// for every queen, and an expansion that names both takes them in step. Use queens::attacks, since
// Clang does not take std::abs. A fold needs brackets of its own, and so does an operand with a !=.
//
// Edit only between the two EDIT lines. You are done when this prints nothing:
//     c++ -std=c++20 -Iinclude -Wfatal-errors -fsyntax-only exercises/9_fold.cpp
#include <queens/square.hpp>

template <int... Row>
struct rows {};

template <int... Column>
struct columns {};

// EDIT FROM HERE
template <int... Row, int... Column>
constexpr bool is_free(queens::square at, rows<Row...>, columns<Column...>) {
    return true;
}
// EDIT UP TO HERE

/// The free squares of a 4 x 4 board, as bits in reading order.
constexpr int free_squares(auto queen_rows, auto queen_columns) {
    int bits = 0;
    for (int k = 0; k < 16; ++k) {
        bits = 2 * bits + (is_free({k / 4, k % 4}, queen_rows, queen_columns) ? 1 : 0);
    }
    return bits;
}

constexpr bool is_done = free_squares(rows<0, 1>{}, columns<1, 3>{}) == 0b0000'0000'1000'1010 &&
                         free_squares(rows<3>{}, columns<0>{}) == 0b0110'0101'0011'0000 &&
                         free_squares(rows<>{}, columns<>{}) == 0b1111'1111'1111'1111;
static_assert(is_done,
              "TO DO: a square is free if this queen does not attack it, && the next, && ...");
