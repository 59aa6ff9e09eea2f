// minimal.cpp, as it stands at the end of the tutorial.
#include <array>
#include <cstddef>
#include <cstdio>
#include <iostream>
#include <span>
#include <type_traits>
#include <utility>

#include <queens/table_in_parts.hpp>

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

// A part is the search below one pair of queens, in the first two rows.
constexpr int parts = board_size * board_size;

constexpr auto find_part = [](int part, auto add) {
    const auto pair = static_cast<std::size_t>(part);
    const board queens = {pair / board_size, pair % board_size};
    if (is_free(queens, 1, queens[1])) {
        place(queens, 2, add);
    }
};

constexpr auto solutions = queens::table_in_parts<board, parts, find_part>;

// Assert: if this file compiles, it has as many boards as are published for each size from 0.
constexpr std::size_t published[] = {1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724};
static_assert(solutions.size() == published[board_size]);

// A search, and so a table, for each column that the first queen can stand in.
template <std::size_t Column>
static constexpr auto find_from = [](auto add) {
    for (const board& queens : solutions) {
        if (queens[0] == Column) {
            add(queens);
        }
    }
};

template <std::size_t Column>
static constexpr auto starting_in = queens::table_of<board, find_from<Column>>;

// All those tables, in one array.
template <std::size_t... Column>
constexpr auto list_tables(std::index_sequence<Column...>) {
    return std::array{std::span<const board>(starting_in<Column>)...};
}

constexpr auto tables = list_tables(std::make_index_sequence<board_size>{});

// By hand: one variable, and so one budget, for each part.
template <int Part>
static constexpr std::size_t count_of = [] {
    std::size_t found = 0;
    find_part(Part, [&found](const board&) { ++found; });
    return found;
}();

template <int... Part>
constexpr std::size_t sum_of_parts(std::integer_sequence<int, Part...>) {
    return (count_of<Part> + ...);
}

static_assert(sum_of_parts(std::make_integer_sequence<int, parts>{}) == solutions.size());

// One function, with two answers.
constexpr const char* which_time() {
    return std::is_constant_evaluated() ? "compile time" : "run time";
}

constinit const char* earlier = which_time();

// Not constexpr, and never defined: their names are the error messages.
void a_column_is_off_the_board();
void the_two_queens_attack_each_other();

consteval board opening(std::size_t first, std::size_t second) {
    if (first >= board_size || second >= board_size) {
        a_column_is_off_the_board();
    }
    if (!is_free({first}, 1, second)) {
        the_two_queens_attack_each_other();
    }
    return {first, second};
}

int main() {
    std::size_t column = 0;
    if (!(std::cin >> column) || column >= tables.size()) {
        std::cerr << "give a column from 0 to " << tables.size() - 1 << '\n';
        return 1;
    }
    std::cout << tables[column].size() << " solutions start there\n";
    std::cout << earlier << ", then " << which_time() << '\n';
    std::cout << "the second queen is in column " << opening(0, 2)[1] << '\n';
}
