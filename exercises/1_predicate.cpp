// Ask the compiler a question: which solutions for n = 8 have a queen in row 3, column 4, counting
// from 0? One line will do: see has_queen in include/queens/board.hpp.
//
// Edit only between the two EDIT lines. You are done when this prints nothing:
//     c++ -std=c++20 -Iinclude -Wfatal-errors -fsyntax-only exercises/1_predicate.cpp
#include <queens/queens.hpp>

// EDIT FROM HERE
constexpr bool is_wanted(queens::board b) { return true; }
// EDIT UP TO HERE

constexpr auto wanted = queens::filtered<queens::solutions<8>, is_wanted>;

constexpr bool is_right() {
    for (const queens::board b : wanted) {
        if (b.column_of(3) != 4) {
            return false;
        }
    }
    return wanted.size() == 8;
}

static_assert(is_right(), "TO DO: make is_wanted say whether b has a queen in row 3, column 4");
