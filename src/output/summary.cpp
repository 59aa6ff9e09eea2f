// What --table prints.
#include <iomanip>
#include <ostream>

#include "formats.hpp"
#include "lookup/look_up.hpp"

namespace queens::cli {

void print_summary(std::ostream& out) {
    out << "size  solutions  distinct  dominating queens\n";
    for (int size = 1; size <= max_size; ++size) {
        out << std::setw(4) << size;
        out << std::setw(11) << look_up({.size = size}).total;
        out << std::setw(10) << look_up({.size = size, .distinct = true}).total;
        if (size <= max_domination_size) {
            out << std::setw(19) << look_up({.size = size, .dominate = true}).fewest_queens << '\n';
        } else {
            out << std::setw(19) << '-' << '\n';
        }
    }
}

}  // namespace queens::cli
