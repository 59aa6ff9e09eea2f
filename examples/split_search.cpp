// Nine queens by the plain search, which is too long for one evaluation: so it is split into nine.
// Size 10 may make a part too long as well. The cure is more parts, one for each two first queens.
#include <cstdio>
#include <utility>

#include <queens/table_in_parts.hpp>

constexpr int board_size = 9;

struct board {
    int column[board_size];
};

// Emits each solution that has a queen on this square, below the queens in the rows above.
constexpr void place(board& placed, int row, int column, auto& emit) {
    for (int down = 1; down <= row; ++down) {
        if (const int across = column - placed.column[row - down];
            across == 0 || across == down || across == -down) {
            return;
        }
    }
    placed.column[row] = column;
    if (row == board_size - 1) {
        emit(placed);
        return;
    }
    for (int below = 0; below < board_size; ++below) {
        place(placed, row + 1, below, emit);
    }
}

// A part is the solutions whose first queen is in one column.
constexpr auto starting_in = [](int part, auto emit) {
    board placed{};
    place(placed, 0, part, emit);
};

// A sum: one variable, and so one budget, for each part.
template <int Part>
constexpr int count_of = [] {
    int found = 0;
    starting_in(Part, [&found](const board&) { ++found; });
    return found;
}();

template <int... Part>
constexpr int sum_of_parts(std::integer_sequence<int, Part...>) {
    return (count_of<Part> + ...);
}

constexpr int total = sum_of_parts(std::make_integer_sequence<int, board_size>{});

// A table: the library does the same, and joins the parts in place of adding them.
constexpr auto solutions = queens::table_in_parts<board, board_size, starting_in>;

static_assert(solutions.size() == total);

int main() { std::printf("%d\n", total); }
