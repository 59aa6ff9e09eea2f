// All the boards on one sheet, with the sentences as its caption. The sheet brings its own paper,
// so it reads on a light page and on a dark one. Every text is the program's own, and holds nothing
// that XML would need escaped.
#include <algorithm>
#include <ostream>
#include <string>
#include <vector>

#include "formats.hpp"

namespace queens::cli {
namespace {

constexpr int side = 240;       // of a board, whatever its size
constexpr int gap = 32;         // between boards
constexpr int label_room = 24;  // below a board
constexpr int widest = 1600;    // a larger sheet is shown scaled down to this width

/// A crown in a square of side 100: five points with a ball on each, and a base.
constexpr const char* crown =
    "M27 70 15 35 33 53 32 24 44 50 50 19 56 50 68 24 67 53 85 35 73 70Z"
    "M27 74H73L77 86H23Z"
    "M15 27a6 6 0 1 1-.1 0ZM32 16a6 6 0 1 1-.1 0ZM50 11a6 6 0 1 1-.1 0Z"
    "M68 16a6 6 0 1 1-.1 0ZM85 27a6 6 0 1 1-.1 0Z";

struct sheet {
    int across;  // boards in a row
    int width;
    int boards_height;
    int font_size;  // of the sentences
    int margin;
};

/// About as wide for its height as a slide.
sheet sheet_for(int boards) {
    int rows = boards == 0 ? 0 : 1;
    while (16 * (rows + 1) * (rows + 1) <= 9 * boards) {
        ++rows;
    }
    const int across = rows == 0 ? 0 : (boards + rows - 1) / rows;
    const int inner_width = std::max(across, 2) * (side + gap) - gap;  // a sentence needs two
    const int font_size = std::max(18, inner_width / 48);
    const int margin = std::max(gap, font_size);
    return {across, inner_width + 2 * margin, rows * (side + label_room + gap), font_size, margin};
}

/// What every board uses: the crown, and the empty board in squares of side 100.
void print_shapes(int size, std::ostream& out) {
    out << "<defs>\n<path id=\"crown\" fill=\"#1c1917\" d=\"" << crown << "\"/>\n";
    out << R"(<g id="squares"><rect width=")" << 100 * size << R"(" height=")" << 100 * size
        << R"(" fill="#f3e2c4"/><path fill="#c2976b" d=")";
    for (int row = 0; row < size; ++row) {
        for (int column = (size - 1 - row) % 2; column < size; column += 2) {  // a1 is dark
            out << 'M' << 100 * column << ' ' << 100 * row << "h100v100h-100Z";
        }
    }
    out << "\"/></g>\n</defs>\n";
}

void print_label(const std::string& text, int x, int y, int font_size, std::ostream& out) {
    if (!text.empty()) {
        out << "<text x=\"" << x << "\" y=\"" << y << "\" font-size=\"" << font_size << "\">"
            << text << "</text>\n";
    }
}

void print_board(const entry& each, int x, int y, std::ostream& out) {
    const int size = each.queens.size();
    out << R"(<g class="board" transform="translate()" << x << ' ' << y << ") scale("
        << side / (100.0 * size) << ")\">\n<use xlink:href=\"#squares\"/>\n";
    for (int row = 0; row < size; ++row) {
        if (const int column = each.queens.column_of(row); column != no_queen) {
            out << R"(<use class="queen" xlink:href="#crown" x=")" << 100 * column << "\" y=\""
                << 100 * row << "\"/>\n";
        }
    }
    out << "</g>\n<rect x=\"" << x << "\" y=\"" << y << "\" width=\"" << side << "\" height=\""
        << side << R"(" fill="none" stroke="#7a5a3a" stroke-width="2"/>)" << '\n';
    print_label(each.caption, x + side / 2, y + side + label_room + 2, 20, out);
}

}  // namespace

void print_svg(const listing& shown, const console& io) {
    std::ostream& out = io.out;
    const int boards = static_cast<int>(shown.entries.size());
    const sheet page = sheet_for(boards);
    const int line = page.font_size * 3 / 2;
    const int top = page.margin + (shown.headline.empty() ? 0 : line + gap / 2);
    const int bottom = top + page.boards_height;
    const int height = shown.total.empty() ? bottom - label_room : bottom + line + page.margin;
    const int shown_width = std::min(page.width, widest);

    out << R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink")"
        << " width=\"" << shown_width << "\" height=\"" << height * shown_width / page.width
        << R"(" viewBox="0 0 )" << page.width << ' ' << height
        << R"(" role="img" font-family="sans-serif" text-anchor="middle" fill="#292524">)" << '\n';
    out << "<title>" << (shown.total.empty() ? shown.headline : shown.total) << "</title>\n";
    out << R"(<rect x="1" y="1" width=")" << page.width - 2 << "\" height=\"" << height - 2
        << R"(" rx="12" fill="#fffdf8" stroke="#d6cfc2" stroke-width="2"/>)" << '\n';
    if (boards > 0) {
        print_shapes(shown.entries.front().queens.size(), out);
    }
    print_label(shown.headline, page.width / 2, page.margin + page.font_size, page.font_size, out);
    const int left = (page.width - page.across * (side + gap) + gap) / 2;
    int i = 0;
    for (const entry& each : shown.entries) {
        print_board(each, left + i % page.across * (side + gap),
                    top + i / page.across * (side + label_room + gap), out);
        ++i;
    }
    print_label(shown.total, page.width / 2, bottom + page.font_size, page.font_size, out);
    out << "</svg>\n";
}

}  // namespace queens::cli
