// Reads the text in every notation. The reading that explains most of it is the one that is judged.
#include "verdict.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

#include "cells.hpp"
#include "examine.hpp"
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

board_set solutions_in(std::span<const reading> readings, int size) {
    board_set found;
    for (const reading& read : readings) {
        for (const drawing& each : read.boards) {
            if (proved_solutions(size).contains(each.queens)) {
                found.insert(each.queens);
            }
        }
    }
    return found;
}

/// Of two that explain as much, the one with more solutions.
const reading& best_of(std::span<const reading> readings, int size) {
    std::vector<std::pair<std::size_t, std::size_t>> merits;
    for (const reading& read : readings) {
        merits.emplace_back(read.explained, solutions_in({&read, 1}, size).size());
    }
    const auto best = std::max_element(merits.begin(), merits.end()) - merits.begin();
    return readings[static_cast<std::size_t>(best)];
}

/// The first board that is no solution, in a reading of another family that has no misfit.
std::optional<drawing> bad_board_beside(const reading& best, std::span<const reading> readings,
                                        int size) {
    for (const reading& read : readings) {
        if (read.kind == best.kind || read.misfit) {
            continue;
        }
        for (const drawing& each : read.boards) {
            if (!proved_solutions(size).contains(each.queens)) {
                return each;
            }
        }
    }
    return std::nullopt;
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
    verdict found = examine(text, best, asked);

    // A program may use two notations, so the other may hold what this one lacks, or a fault.
    const std::size_t enough = solutions_needed(asked);
    if (found.kind == status::wrong && solutions_in({&best, 1}, asked.size).size() < enough &&
        solutions_in(readings, asked.size).size() >= enough) {
        found = in_doubt("some solutions are missing from the " + best.notation +
                         ", but they stand in another notation.");
    }
    if (found.kind == status::right) {
        if (const std::optional<drawing> bad = bad_board_beside(best, readings, asked.size)) {
            found = in_doubt("the " + best.notation + " are right, but " +
                             line_at(text, bad->where.offset) +
                             ", starts a board in another notation that is no solution.");
        }
    }
    found.report = "Read " + std::to_string(best.boards.size()) +
                   (best.boards.size() == 1 ? " board, as " : " boards, as ") + best.notation +
                   ".\n" + found.report;
    return found;
}

}  // namespace queens::check
