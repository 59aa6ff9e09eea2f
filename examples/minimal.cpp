// Eight queens, solved by the compiler. The program only prints.
//
//     c++ -std=c++20 minimal.cpp && ./a.out
#include <array>
#include <cstddef>
#include <cstdio>

constexpr std::size_t board_size = 8;

// One queen a row: board[row] is her column.
using board = std::array<std::size_t, board_size>;

// The rule: no queen above may share a column or a diagonal with this square.
constexpr bool is_free(const board& queens, std::size_t row, std::size_t column) {
    for (std::size_t above = 0; above < row; ++above) {
        const std::size_t other = queens[above];
        const std::size_t down = row - above;
        if (other == column || other + down == column || column + down == other) {
            return false;
        }
    }
    return true;
}

static_assert(!is_free({0}, 1, 1), "a diagonal");
static_assert(is_free({0}, 1, 2), "a knight's move");

// The search: try each free square of this row, and call add with every full board.
constexpr void place(board queens, std::size_t row, auto add) {
    if (row == board_size) {
        add(queens);
        return;
    }
    for (std::size_t column = 0; column < board_size; ++column) {
        if (is_free(queens, row, column)) {
            queens[row] = column;
            place(queens, row + 1, add);
        }
    }
}

// Count: the array's type needs the number before there is an array.
constexpr std::size_t solution_count = [] {
    std::size_t found = 0;
    place({}, 0, [&found](const board&) { ++found; });
    return found;
}();

// Fill: the same search again, into an array of exactly that size.
constexpr auto solutions = [] {
    std::array<board, solution_count> table{};
    std::size_t next = 0;
    place({}, 0, [&](const board& found) { table[next++] = found; });
    return table;
}();

// Assert: if this file compiles, it has as many boards as are published for each size from 0.
constexpr std::size_t published[] = {1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724};
static_assert(solutions.size() == published[board_size]);

// Print: all that is left for run time.
int main() {
    for (const board& queens : solutions) {
        for (const std::size_t queen : queens) {
            for (std::size_t column = 0; column < board_size; ++column) {
                std::printf("%c%c", column == queen ? 'Q' : 'x',
                            column + 1 < board_size ? ' ' : '\n');
            }
        }
        std::printf("\n");
    }
    std::printf("There are %zu solutions for a %zu x %zu board.\n", solutions.size(), board_size,
                board_size);
}
