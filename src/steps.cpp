#include "steps.hpp"

namespace queens::cli {

// A position's queens stand in its top rows, so their number is also the next row to be filled.

bool is_attacked(board position, square at) {
    const int queens = position.queen_count();
    for (int row = 0; row < queens; ++row) {
        if (attacks({row, position.column_of(row)}, at)) {
            return true;
        }
    }
    return false;
}

step kind_of(board position) {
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

std::string remark_on(board position, board previous) {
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
