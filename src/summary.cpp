#include "summary.hpp"

#include <iomanip>
#include <ostream>

#include "tables.hpp"

namespace queens::cli {

void print_summary(std::ostream& out) {
    out << "size  solutions  distinct  dominating queens\n";
    for (int size = 1; size <= max_size; ++size) {
        out << std::setw(4) << size;
        out << std::setw(11) << solution_tables(size).all.size();
        out << std::setw(10) << solution_tables(size).distinct.size();
        if (size <= max_domination_size) {
            out << std::setw(19) << domination_tables(size).all.front().queen_count() << '\n';
        } else {
            out << std::setw(19) << '-' << '\n';
        }
    }
}

}  // namespace queens::cli
