// Reads the text in every notation. The reading that explains most of it is the one that is judged.
#include "verdict.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "cells.hpp"
#include "compare.hpp"
#include "proved.hpp"
#include "quote.hpp"
#include "reading.hpp"

namespace queens::check {
namespace {

std::vector<reading> readings_of(std::string_view text, int size) {
    std::vector<reading> all;
    for (const auto read : {read_grids, read_lists, read_squares}) {
        std::vector<reading> more = read(text, size);
        std::move(more.begin(), more.end(), std::back_inserter(all));
    }
    std::erase_if(all, [](const reading& read) { return read.explained == 0; });
    return all;
}

/// Of two that explain as much, the one with more solutions.
const reading& best_of(std::span<const reading> readings, int size) {
    std::vector<std::pair<std::size_t, std::size_t>> merits;
    for (const reading& read : readings) {
        merits.emplace_back(read.explained, solutions_in(read, size).size());
    }
    const auto best = std::max_element(merits.begin(), merits.end()) - merits.begin();
    return readings[static_cast<std::size_t>(best)];
}

verdict with_a_misfit(std::string_view text, const reading& read, spot misfit, int size) {
    return in_doubt(line_at(text, misfit.offset) + ", looks like " + read.notation +
                    ", but makes no board of size " + std::to_string(size) + '.');
}

verdict without_a_board(int size) {
    verdict found = in_doubt("no board of size " + std::to_string(size) + " was found.");
    found.report +=
        "The notations are grids, lists of columns, lists of (row, column), and squares\n"
        "such as a2 b4 c1 d3. A grid has two different marks, one of each kind:\n" +
        list_of_marks() + "Empty boards are read only if another board has a queen.\n";
    return found;
}

}  // namespace

verdict judge(std::string_view text, task asked) {
    const std::vector<reading> readings = readings_of(text, asked.size);
    if (readings.empty()) {
        return without_a_board(asked.size);
    }
    const reading& best = best_of(readings, asked.size);
    verdict found = best.misfit ? with_a_misfit(text, best, *best.misfit, asked.size)
                                : compare(text, best, readings, asked);
    found.report = "Read " + std::to_string(best.boards.size()) +
                   (best.boards.size() == 1 ? " board, as " : " boards, as ") + best.notation +
                   ".\n" + found.report;
    return found;
}

}  // namespace queens::check
