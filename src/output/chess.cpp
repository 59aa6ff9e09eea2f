// Chessboards for a terminal, several across. Ranks count from the bottom, and a1 is dark.
//
//      ┌────────┐
//    4 │  ♛░  ░░│
//    3 │░░  ░░♛ │
//    2 │♛ ░░  ░░│
//    1 │░░  ♛░  │
//      └────────┘
//       a b c d
#include <cstddef>
#include <string>
#include <vector>

#include "formats.hpp"

namespace queens::cli {
namespace {

constexpr int screen_width = 80;
constexpr int rank_width = 3;  // two digits and a space

/// The rank, the frame, two cells for each square, and a space before the next board.
int drawing_width(int size) { return rank_width + 1 + 2 * size + 1 + 1; }

std::string drawn_square(bool queen, bool dark, bool colour) {
    if (colour) {  // black on brown or cream, whatever the terminal's own colours are
        return std::string(dark ? "\033[38;5;16;48;5;137m" : "\033[38;5;16;48;5;223m") +
               (queen ? "♛ " : "  ") + "\033[0m";
    }
    const std::string shade = dark ? "░" : " ";
    return (queen ? "♛" : shade) + shade;
}

/// Lines that are all drawing_width cells wide.
std::vector<std::string> drawing(board queens, bool colour) {
    const int size = queens.size();
    std::string edge;
    std::string files;
    for (int column = 0; column < size; ++column) {
        edge += "──";
        files += {static_cast<char>('a' + column), ' '};
    }
    std::vector<std::string> lines = {"   ┌" + edge + "┐ "};
    for (int row = 0; row < size; ++row) {
        const int rank = size - row;
        std::string line = std::string(rank < 10 ? " " : "") + std::to_string(rank) + " │";
        for (int column = 0; column < size; ++column) {
            line += drawn_square(queens.has_queen({row, column}), (rank + column) % 2 == 1, colour);
        }
        lines.push_back(line + "│ ");
    }
    lines.push_back("   └" + edge + "┘ ");
    lines.push_back("    " + files + "  ");
    return lines;
}

std::string side_by_side(const std::vector<std::vector<std::string>>& drawings) {
    std::string block;
    for (std::size_t line = 0; line < drawings.front().size(); ++line) {
        for (const std::vector<std::string>& lines : drawings) {
            block += lines[line];
        }
        block.erase(block.find_last_not_of(' ') + 1);
        block += '\n';
    }
    return block;
}

}  // namespace

void print_chess(const listing& shown, const console& io) {
    std::vector<std::string> blocks;
    std::vector<std::vector<std::string>> across;
    for (const entry& each : shown.entries) {
        across.push_back(drawing(each.queens, io.colour));
        const bool is_full = std::ssize(across) == screen_width / drawing_width(each.queens.size());
        if (is_full || &each == &shown.entries.back()) {
            blocks.push_back(side_by_side(across));
            across.clear();
        }
    }
    print_text(shown, blocks, io.out);
}

}  // namespace queens::cli
