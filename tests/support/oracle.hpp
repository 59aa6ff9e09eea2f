// The puzzle solved again, at run time and naively, with none of the library's logic.
#pragma once

#include <vector>

#include <queens/board.hpp>

namespace oracle {

/// Each row's column. An empty row is a large number, so that vectors sort as boards should.
using rows = std::vector<int>;
using table = std::vector<rows>;
inline constexpr int empty = 99;

const table& solutions(int n);
const table& dominating_sets(int n);

/// Every position of a backtracking search, in the order reached.
table steps(int n);
bool is_attacked(const rows& board, int row, int column);

/// By the symmetry's place in the enumeration.
rows image(const rows& board, int symmetry);
table class_of(const rows& board);
table distinct(const table& boards);

rows rows_of(queens::board board);
queens::board board_of(const rows& board);

table table_from(const auto& boards) {
    table converted;
    converted.reserve(boards.size());
    for (const queens::board board : boards) {
        converted.push_back(rows_of(board));
    }
    return converted;
}

}  // namespace oracle
