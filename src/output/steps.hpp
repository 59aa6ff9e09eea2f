// What a picture says about one position of the search. Its queens stand in its top rows, so their
// number is also the next row to be filled.
#pragma once

#include <string>

#include <queens/board.hpp>
#include <queens/square.hpp>

namespace queens::cli {

enum class step { none, onward, dead_end, solution };  // none: the board is not a step

/// Whether a queen attacks the square, or stands on it.
inline bool is_attacked(board position, square at) {
    const int queens = position.queen_count();
    for (int row = 0; row < queens; ++row) {
        if (attacks({row, position.column_of(row)}, at)) {
            return true;
        }
    }
    return false;
}

inline step kind_of(board position) {
    const int next_row = position.queen_count();
    if (next_row == position.size()) {
        return step::solution;
    }
    for (int column = 0; column < position.size(); ++column) {
        if (!is_attacked(position, {next_row, column})) {
            return step::onward;
        }
    }
    return step::dead_end;
}

/// What follows a step's number in its label, if anything.
inline std::string remark_on(board position, board previous) {
    const int queens = position.queen_count();
    if (const step kind = kind_of(position); kind != step::onward) {
        return kind == step::solution ? ": solution" : ": dead end";
    }
    if (queens == 0) {
        return ": start";
    }
    return queens <= previous.queen_count() ? ": back to row " + std::to_string(queens) : "";
}

}  // namespace queens::cli
