// Write the rule for a new piece. An amazon moves as a queen and also as a knight. From n = 2 to 9
// there is no room for one in every row. With your rule, the compiler finds four ways for n = 10.
//
// Edit only between the two EDIT lines. You are done when this prints nothing:
//     c++ -std=c++20 -Iinclude -Wfatal-errors -fsyntax-only exercises/2_rule.cpp
#include <queens/queens.hpp>

// EDIT FROM HERE
constexpr bool is_knights_move(queens::square a, queens::square b) { return false; }
// EDIT UP TO HERE

constexpr bool is_right() {
    int moves = 0;
    for (int row = 0; row < 8; ++row) {
        for (int column = 0; column < 8; ++column) {
            if (is_knights_move({3, 3}, {row, column})) {
                const bool is_near = row >= 1 && row <= 5 && column >= 1 && column <= 5;
                moves += is_near && !queens::attacks({3, 3}, {row, column}) ? 1 : 100;
            }
        }
    }
    return moves == 8;
}

constexpr bool is_done = is_right();
static_assert(is_done, "TO DO: a knight goes two squares one way and one square the other");

constexpr bool suits_amazons(queens::board b) {
    for (int row = 1; row < b.size(); ++row) {
        for (int above = row < 2 ? 0 : row - 2; above < row; ++above) {
            if (is_knights_move({above, b.column_of(above)}, {row, b.column_of(row)})) {
                return false;
            }
        }
    }
    return true;
}

constexpr auto amazons = queens::filtered<queens::solutions<is_done ? 10 : 2>, suits_amazons>;
static_assert(!is_done || amazons.size() == 4, "TO DO: the rule must hold from every square");
