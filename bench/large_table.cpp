// 200,000 items, which is too many for one constant evaluation: the falling diagonal of each square
// of a board of 400 x 500.
#include <queens/table_in_parts.hpp>

constexpr auto diagonals_in_row = [](int row, auto add) {
    for (int column = 0; column < 500; ++column) {
        add(column - row);
    }
};

constexpr const auto& diagonals = queens::table_in_parts<int, 400, diagonals_in_row>;

static_assert(diagonals.size() == 200'000 && diagonals.back() == 499 - 399);
