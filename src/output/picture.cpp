// The page brings its own paper, so it reads on a light background and on a dark one. The queens
// are shapes, and need no font. Every text is the program's own, with nothing that XML would need
// escaped.
#include "picture.hpp"

#include <algorithm>
#include <ostream>
#include <string>
#include <vector>

namespace queens::cli {
namespace {

constexpr int widest = 1600;  // a larger page is shown scaled down to this width

/// A crown in a square of side 100: five points with a ball on each, and a base.
constexpr const char* crown =
    "M27 70 15 35 33 53 32 24 44 50 50 19 56 50 68 24 67 53 85 35 73 70Z"
    "M27 74H73L77 86H23Z"
    "M15 27a6 6 0 1 1-.1 0ZM32 16a6 6 0 1 1-.1 0ZM50 11a6 6 0 1 1-.1 0Z"
    "M68 16a6 6 0 1 1-.1 0ZM85 27a6 6 0 1 1-.1 0Z";

/// The lines above the boards.
std::vector<std::string> heading_of(const listing& shown) {
    if (!shown.entries.empty() && shown.entries.front().kind != step::none) {
        return {"Shaded squares are attacked. Each new queen, on blue,",
                "takes the next free square of her row. When a row",
                "has none, the search goes back to move an earlier queen."};
    }
    return shown.headline.empty() ? std::vector<std::string>{} : std::vector{shown.headline};
}

int line_height(const page& paper) { return paper.font_size * 3 / 2; }

/// A square as a piece of a path.
std::string outline_of(square at) {
    return 'M' + std::to_string(100 * at.column) + " " + std::to_string(100 * at.row) +
           "h100v100h-100Z";
}

/// What every board uses: the crown, and the empty board in squares of side 100.
void print_shapes(int size, std::ostream& out) {
    std::string dark;
    for (int row = 0; row < size; ++row) {
        for (int column = (size - 1 - row) % 2; column < size; column += 2) {  // a1 is dark
            dark += outline_of({row, column});
        }
    }
    out << "<defs>\n";
    out << R"(<path id="crown" fill="#1c1917")" << attribute("d", crown) << "/>\n";
    out << R"(<g id="squares"><rect)" << sized(100 * size, 100 * size) << R"( fill="#f3e2c4"/>)";
    out << R"(<path fill="#c2976b")" << attribute("d", dark) << "/></g>\n</defs>\n";
}

void print_label(const std::string& text, int x, int y, int font_size, std::ostream& out) {
    if (!text.empty()) {
        out << "<text" << placed(x, y) << attribute("font-size", font_size) << '>' << text
            << "</text>\n";
    }
}

/// What lies under a step's queens: shade on the attacked squares, and blue under the newest.
void print_marks(board position, std::ostream& out) {
    const int newest_row = position.queen_count() - 1;
    if (newest_row < 0) {
        return;
    }
    std::string attacked;
    for (int row = 0; row < position.size(); ++row) {
        for (int column = 0; column < position.size(); ++column) {
            if (is_attacked(position, {row, column}) && !position.has_queen({row, column})) {
                attacked += outline_of({row, column});
            }
        }
    }
    out << R"(<path class="attacked" fill="#3f4654" fill-opacity=".72")" << attribute("d", attacked)
        << "/>\n";
    out << R"(<path class="newest" fill="#7dc4f5")"
        << attribute("d", outline_of({newest_row, position.column_of(newest_row)})) << "/>\n";
}

const char* border_of(step kind) {
    switch (kind) {
        case step::dead_end: return R"(stroke="#dc2626" stroke-width="7")";
        case step::solution: return R"(stroke="#16a34a" stroke-width="7")";
        default: return R"(stroke="#7a5a3a" stroke-width="2")";
    }
}

}  // namespace

page::page(const listing& shown, int boards_width, int boards_height) {
    const int inner_width = std::max(boards_width, 2 * side + gap);  // a sentence needs two boards
    const int lines = static_cast<int>(heading_of(shown).size());
    font_size = std::max(18, inner_width / 48);
    margin = std::max(gap, font_size);
    width = inner_width + 2 * margin;
    top = margin + (lines == 0 ? 0 : lines * line_height(*this) + gap / 2);
    bottom = top + boards_height;
}

void begin_page(const listing& shown, const page& paper, std::ostream& out) {
    const int height =
        paper.bottom + (shown.total.empty() ? -label_room : line_height(paper) + paper.margin);
    const int shown_width = std::min(paper.width, widest);
    out << R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink")"
        << sized(shown_width, height * shown_width / paper.width)
        << attribute("viewBox", "0 0 ", paper.width, ' ', height)
        << R"( role="img" font-family="sans-serif" text-anchor="middle" fill="#292524">)" << '\n';
    out << "<title>" << (shown.total.empty() ? shown.headline : shown.total) << "</title>\n";
    out << "<rect" << placed(1, 1) << sized(paper.width - 2, height - 2)
        << R"( rx="12" fill="#fffdf8" stroke="#d6cfc2" stroke-width="2"/>)" << '\n';
    if (!shown.entries.empty()) {
        print_shapes(shown.entries.front().queens.size(), out);
    }
    int y = paper.margin + paper.font_size;
    for (const std::string& line : heading_of(shown)) {
        print_label(line, paper.width / 2, y, paper.font_size, out);
        y += line_height(paper);
    }
}

void end_page(const listing& shown, const page& paper, std::ostream& out) {
    print_label(shown.total, paper.width / 2, paper.bottom + paper.font_size, paper.font_size, out);
    out << "</svg>\n";
}

void print_board(const entry& each, int x, int y, std::ostream& out) {
    const int size = each.queens.size();
    out << R"(<g class="board")"
        << attribute("transform", "translate(", x, ' ', y, ") scale(", side / (100.0 * size), ')')
        << ">\n";
    out << R"(<use xlink:href="#squares"/>)" << '\n';
    if (each.kind != step::none) {
        print_marks(each.queens, out);
    }
    for (int row = 0; row < size; ++row) {
        if (const int column = each.queens.column_of(row); column != no_queen) {
            out << R"(<use class="queen" xlink:href="#crown")" << placed(100 * column, 100 * row)
                << "/>\n";
        }
    }
    out << "</g>\n";
    out << "<rect" << placed(x, y) << sized(side, side) << R"( fill="none" )"
        << border_of(each.kind) << "/>\n";
    print_label(each.caption, x + side / 2, y + side + label_room + 2, 20, out);
}

}  // namespace queens::cli
