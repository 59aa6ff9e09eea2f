#include "oracle.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <map>
#include <set>

namespace oracle {
namespace {

int size_of(const rows& board) { return static_cast<int>(board.size()); }

bool controls_everything(const rows& board) {
    const int n = size_of(board);
    for (int square = 0; square < n * n; ++square) {
        if (!is_attacked(board, square / n, square % n)) {
            return false;
        }
    }
    return true;
}

/// Every placement of this many peaceful queens that leaves no square free, in ascending order.
void place(rows& board, int n, int queens, table& found) {
    if (queens > n - size_of(board)) {
        return;
    }
    if (size_of(board) == n) {
        if (controls_everything(board)) {
            found.push_back(board);
        }
        return;
    }
    for (int column = 0; column < n && queens > 0; ++column) {
        if (!is_attacked(board, size_of(board), column)) {
            board.push_back(column);
            place(board, n, queens - 1, found);
            board.pop_back();
        }
    }
    board.push_back(empty);
    place(board, n, queens, found);
    board.pop_back();
}

const table& placements(int n, int queens) {
    static std::map<std::pair<int, int>, table> known;
    const auto [entry, is_new] = known.try_emplace({n, queens});
    if (is_new) {
        rows board;
        place(board, n, queens, entry->second);
    }
    return entry->second;
}

rows turned_clockwise(const rows& board) {
    rows turned(board.size(), empty);
    int from_the_bottom = size_of(board);
    for (const int column : board) {
        --from_the_bottom;
        if (column != empty) {
            turned.at(static_cast<std::size_t>(column)) = from_the_bottom;
        }
    }
    return turned;
}

}  // namespace

bool is_attacked(const rows& board, int row, int column) {
    int other_row = 0;
    for (const int other : board) {
        if (other != empty && (other_row == row || other == column ||
                               std::abs(other_row - row) == std::abs(other - column))) {
            return true;
        }
        ++other_row;
    }
    return false;
}

table steps(int n) {
    table visited;
    for (table to_do = {rows(static_cast<std::size_t>(n), empty)}; !to_do.empty();) {
        const rows board = visited.emplace_back(to_do.back());
        to_do.pop_back();
        const auto row = std::find(board.begin(), board.end(), empty) - board.begin();
        for (int column = n - 1; column >= 0 && row < n; --column) {
            if (!is_attacked(board, static_cast<int>(row), column)) {
                to_do.emplace_back(board).at(static_cast<std::size_t>(row)) = column;
            }
        }
    }
    return visited;
}

const table& solutions(int n) { return placements(n, n); }

const table& dominating_sets(int n) {
    int queens = 1;
    while (placements(n, queens).empty()) {
        ++queens;
    }
    return placements(n, queens);
}

rows image(const rows& board, int symmetry) {
    // Each mirror is the top-to-bottom one, followed by quarter turns.
    const std::vector<int> turns = {0, 1, 2, 3, 2, 0, 1, 3};
    rows result = board;
    if (symmetry >= 4) {
        std::reverse(result.begin(), result.end());
    }
    for (int turn = 0; turn < turns.at(static_cast<std::size_t>(symmetry)); ++turn) {
        result = turned_clockwise(result);
    }
    return result;
}

table class_of(const rows& board) {
    std::set<rows> images;
    for (int symmetry = 0; symmetry < 8; ++symmetry) {
        images.insert(image(board, symmetry));
    }
    return {images.begin(), images.end()};
}

table distinct(const table& boards) {
    std::set<rows> smallest;
    for (const rows& board : boards) {
        smallest.insert(class_of(board).front());
    }
    return {smallest.begin(), smallest.end()};
}

rows rows_of(queens::board board) {
    rows result;
    for (int row = 0; row < board.size(); ++row) {
        result.push_back(board.column_of(row) == queens::no_queen ? empty : board.column_of(row));
    }
    return result;
}

queens::board board_of(const rows& board) {
    queens::board result(size_of(board));
    int row = 0;
    for (const int column : board) {
        if (column != empty) {
            result = result.with_queen({row, column});
        }
        ++row;
    }
    return result;
}

}  // namespace oracle
