// [(1, 2), (2, 4), (3, 1), (4, 3)]
#include <string>

#include "formats.hpp"
#include "text.hpp"

namespace queens::cli {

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
