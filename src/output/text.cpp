// The two plain formats.
//
//     grid:   x Q x x      coordinates:   [(1, 2), (2, 4), (3, 1), (4, 3)]
//             x x x Q
//             Q x x x
//             x x Q x
#include <ostream>
#include <sstream>

#include <queens/print.hpp>

#include "formats.hpp"

namespace queens::cli {

void print_text(const listing& shown, const std::vector<std::string>& blocks, std::ostream& out) {
    const char* between = "";
    const auto print = [&](const std::string& text, const char* end) {
        if (!text.empty()) {
            out << between << text << end;
            between = "\n";
        }
    };
    print(shown.headline, "\n");
    for (const std::string& block : blocks) {
        print(block, "");
    }
    print(shown.total, "\n");
}

void print_grid(const listing& shown, const console& io) {
    std::vector<std::string> grids;
    for (const entry& each : shown.entries) {
        std::ostringstream grid;
        grid << each.queens;
        grids.push_back(grid.str());
    }
    print_text(shown, grids, io.out);
}

void print_coordinates(const listing& shown, const console& io) {
    std::string lines;
    for (const entry& each : shown.entries) {
        lines += '[';
        for (int row = 0; row < each.queens.size(); ++row) {
            if (const int column = each.queens.column_of(row); column != no_queen) {
                lines += lines.back() == '[' ? "(" : ", (";
                lines += std::to_string(row + 1) + ", " + std::to_string(column + 1) + ")";
            }
        }
        lines += "]\n";
    }
    print_text(shown, {lines}, io.out);
}

}  // namespace queens::cli
