// All the boards on one sheet, about as wide for its height as a slide.
#include <algorithm>

#include "formats.hpp"
#include "picture.hpp"

namespace queens::cli {

void print_svg(const listing& shown, const console& io) {
    const int boards = static_cast<int>(shown.entries.size());
    int rows = boards == 0 ? 0 : 1;
    while (16 * (rows + 1) * (rows + 1) <= 9 * boards) {
        ++rows;
    }
    const int across = std::max(1, rows == 0 ? 0 : (boards + rows - 1) / rows);
    const int boards_width = across * (side + gap) - gap;
    const int row_height = side + label_room + gap;

    const page paper(shown, boards_width, rows * row_height);
    begin_page(shown, paper, io.out);
    const int left = (paper.width - boards_width) / 2;
    int i = 0;
    for (const entry& each : shown.entries) {
        print_board(each, left + i % across * (side + gap), paper.top + i / across * row_height,
                    io.out);
        ++i;
    }
    end_page(shown, paper, io.out);
}

}  // namespace queens::cli
