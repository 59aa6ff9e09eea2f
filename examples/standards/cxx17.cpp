// C++17: loops and variables, as since C++14, and now lambdas and a std::array that can be changed.
//
//     c++ -std=c++17 cxx17.cpp && ./a.out
#include <array>
#include <cstddef>
#include <cstdio>

constexpr std::size_t board_size = 8;

constexpr int ways(std::array<std::size_t, board_size> queens, std::size_t row) {
    const auto is_free = [&](std::size_t column) {
        for (std::size_t down = 1; down <= row; ++down) {
            const std::size_t other = queens[row - down];
            if (other == column || other + down == column || column + down == other) {
                return false;
            }
        }
        return true;
    };
    int found = row == board_size ? 1 : 0;
    for (std::size_t column = 0; column < board_size && row < board_size; ++column) {
        if (is_free(column)) {
            queens[row] = column;
            found += ways(queens, row + 1);
        }
    }
    return found;
}

constexpr int total = ways({}, 0);

static_assert(total == 92);

int main() { std::printf("%d\n", total); }
