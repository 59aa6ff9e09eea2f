// The text as the cells of grids: every mark that may be a queen or an empty square.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace queens::check {

inline constexpr std::array<std::string_view, 20> marks = {
    "Q", "q", "1", "♛", "♕", "@",                 // a queen
    "X", "x", "*", "#", "O",                      // either
    ".", "-", "_", "0", "o", "+", "·", "□", " ",  // an empty square
};
inline constexpr std::uint8_t first_empty_mark = 6;
inline constexpr std::uint8_t last_queen_mark = 10;
inline constexpr std::uint8_t no_mark = marks.size();

/// Two lines for the user: the marks of a queen, and those of an empty square.
std::string list_of_marks();

/// It is small, since each byte of the input may be one.
struct cell {
    std::uint32_t offset;
    int line;
    std::uint8_t mark;
    bool is_joined;            // nothing but a gap stands between the last cell and this
    bool is_in_prose = false;  // its line has a long word, or numbers the columns
};

/// A row's number is no cell, even if it is 0 or 1.
std::vector<cell> cells_in(std::string_view text, int size);

}  // namespace queens::check
