// Make a table in parts: every move of a queen on a 20 x 20 board, in reading order of the square
// that she leaves, and then of the one that she reaches. Trying all 160,000 pairs with `attacks` is
// over Clang's budget, so let a part be the moves from one row. A square attacks itself, but
// staying is no move.
//
// Edit only between the two EDIT lines. You are done when this prints nothing:
//     c++ -std=c++20 -Iinclude -Wfatal-errors -fsyntax-only exercises/7_parts.cpp
#include <cstddef>

#include <queens/square.hpp>
#include <queens/table_in_parts.hpp>

struct move {
    queens::square from;
    queens::square to;
};

// EDIT FROM HERE
constexpr auto moves_from_row = [](int row, auto emit) {};

template <auto search>
constexpr auto all_moves = queens::table_in_parts<move, 1, search>;
// EDIT UP TO HERE

constexpr bool is_right(const auto& moves) {
    int last = -1;
    for (const move& each : moves) {
        const int from = 20 * each.from.row + each.from.column;
        const int to = 20 * each.to.row + each.to.column;
        if (from == to || 400 * from + to <= last || !queens::attacks(each.from, each.to)) {
            return false;
        }
        last = 400 * from + to;
    }
    return moves.size() == 25'080;
}

// One part first, so that a search that cannot run says so once, and not for every part.
constexpr auto top_row = queens::table_in_parts<move, 1, moves_from_row>;
static_assert(top_row.size() == 1'140, "TO DO: emit({from, to}) for each move from the row");

template <auto search, std::size_t FromTheTop>
constexpr bool is_done() {
    if constexpr (FromTheTop == 1'140) {
        return is_right(all_moves<search>);
    }
    return true;
}

static_assert(is_done<moves_from_row, top_row.size()>(),
              "TO DO: have 20 parts, and keep the order");
