// C++26: search once into a std::vector, and keep it. A failed assertion can draw its board.
//
//     g++-16 -std=c++26 -freflection cxx26.cpp && ./a.out
#include <cstdio>
#include <meta>
#include <string>
#include <vector>

constexpr int board_size = 8;

struct board {
    int column[board_size];
};

constexpr bool is_free(const board& queens, int row, int column) {
    for (int down = 1; down <= row; ++down) {
        const int across = column - queens.column[row - down];
        if (across == 0 || across == down || across == -down) {
            return false;
        }
    }
    return true;
}

constexpr std::vector<board> finish(board queens, int row) {
    if (row == board_size) {
        return {queens};
    }
    std::vector<board> found;
    for (int column = 0; column < board_size; ++column) {
        if (is_free(queens, row, column)) {
            queens.column[row] = column;
            found.append_range(finish(queens, row + 1));
        }
    }
    return found;
}

// No counting first: this copies the vector into static storage, and gives a std::span of it.
constexpr auto solutions = std::define_static_array(finish({}, 0));

constexpr std::string drawn(const board& queens) {
    std::string grid;
    for (const int queen : queens.column) {
        for (int column = 0; column < board_size; ++column) {
            grid += column == 0 ? '\n' : ' ';
            grid += column == queen ? 'Q' : 'x';
        }
    }
    return grid;
}

static_assert(solutions.size() == 92,
              "another count, and the last board is" + drawn(solutions.back()));

int main() { std::printf("%zu\n", solutions.size()); }
