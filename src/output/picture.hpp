// The drawing that the two picture formats share: a page with the sentences on it, and a board.
#pragma once

#include <ostream>
#include <sstream>
#include <string>

#include "listing.hpp"

namespace queens::cli {

inline constexpr int side = 240;       // of a board, whatever its size
inline constexpr int gap = 32;         // between boards
inline constexpr int label_room = 24;  // below a board

/// attribute("width", 50, '%') is ` width="50%"`.
std::string attribute(const char* name, const auto&... pieces) {
    std::ostringstream text;
    text << ' ' << name << '=' << '"';
    (text << ... << pieces) << '"';
    return text.str();
}

/// Where a shape's top left corner is, and how large it is.
inline std::string placed(int x, int y) { return attribute("x", x) + attribute("y", y); }
inline std::string sized(int width, int height) {
    return attribute("width", width) + attribute("height", height);
}

/// A page with room for the boards, whose top edge is at `top`.
struct page {
    page(const listing& shown, int boards_width, int boards_height);

    int font_size;  // of the sentences
    int margin;
    int width;
    int top;
    int bottom;
};

/// All that comes before the boards, and all that comes after them.
void begin_page(const listing& shown, const page& paper, std::ostream& out);
void end_page(const listing& shown, const page& paper, std::ostream& out);

/// A board, with its top left corner at x and y, and its label.
void print_board(const entry& each, int x, int y, std::ostream& out);

}  // namespace queens::cli
