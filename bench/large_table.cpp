// 200,000 items, which is too many for one constant evaluation: the number of moves that a queen
// has from each square of a board of 400 x 500.
#include <queens/table_in_parts.hpp>

constexpr int rows = 400;
constexpr int columns = 500;

constexpr int least(int a, int b) { return a < b ? a : b; }

constexpr auto moves_in_row = [](int up, auto emit) {
    const int down = rows - 1 - up;
    for (int left = 0, right = columns - 1; left < columns; ++left, --right) {
        const int diagonal =
            least(up, left) + least(up, right) + least(down, left) + least(down, right);
        emit(up + down + left + right + diagonal);
    }
};

constexpr auto& moves = queens::table_in_parts<int, rows, moves_in_row>;

static_assert(moves.size() == 200'000 && moves.back() == 399 + 499 + 399);
