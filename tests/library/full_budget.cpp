// Programs that need nearly all of a compiler's default budget.
#include <queens/queens.hpp>

using queens::board;

/// Walks up the three lines from a square, and asks has_queen at every step.
struct walker {
    static constexpr bool meets_a_queen(board placed, int row, int column, int across) {
        for (; row >= 0 && column >= 0 && column < placed.size(); --row, column += across) {
            if (placed.has_queen({row, column})) {
                return true;
            }
        }
        return false;
    }

    static constexpr void place(board placed, int row, auto& add) {
        for (int column = 0; column < placed.size() && row < placed.size(); ++column) {
            if (!meets_a_queen(placed, row - 1, column, 0) &&
                !meets_a_queen(placed, row - 1, column - 1, -1) &&
                !meets_a_queen(placed, row - 1, column + 1, 1)) {
                place(placed.with_queen({row, column}), row + 1, add);
            }
        }
        if (placed.queen_count() == placed.size()) {
            add(placed);
        }
    }

    template <int N>
    static constexpr void solve(auto add) {
        place(board(N), 0, add);
    }
};

static_assert(queens::verify<walker, 8>);

#ifdef __clang__
constexpr int largest = 11;
#else
constexpr int largest = 12;
#endif

constexpr int visited = [] {
    int count = 0;
    queens::for_each_solution<largest>([&count](board) { ++count; });
    return count;
}();

static_assert(visited == (largest == 11 ? 2'680 : 14'200));

/// Items that cannot start blank go through one pack, and Clang gets sizeof... of a long one wrong.
struct fixed {
    const int value;
};

constexpr auto count_up = [](int part, auto add) {
    for (int i = 0; i < 2'000; ++i) {
        add({part * 2'000 + i});
    }
};

static_assert(queens::table_in_parts<fixed, 73, count_up>.back().value == 145'999);

/// With no braces round `add`, which would cost Clang a step for each item.
template <int Thousands>
constexpr auto numbers = [](auto add) {
    for (int thousand = 0; thousand < Thousands; ++thousand) {
        for (int i = 0; i < 1'000; ++i)  // NOLINT(readability-braces-around-statements)
            add(i);
    }
};

#ifdef __clang__  // GCC takes far more, but slowly
static_assert(queens::table_of<int, numbers<300>>.size() == 300'000);
static_assert(queens::table_of<long, numbers<250>>.size() == 250'000);  // each is checked
#endif
