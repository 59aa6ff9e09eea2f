// From the text to its readings, and from those to the verdict.
#include "cells.hpp"
#include "judging.hpp"
#include "proved.hpp"

namespace queens::check {
namespace {

std::vector<reading> readings_of(std::string_view text, task asked) {
    std::vector<reading> all;
    for (const auto notations : {read_grids, read_lists, read_squares}) {
        for (reading& read : notations(text, asked.size)) {
            if (read.explained > 0) {
                hold_against_the_table(read, asked);
                all.push_back(std::move(read));
            }
        }
    }
    return all;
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

verdict judge_listing(std::string_view text, task asked) {
    std::vector<reading> readings = readings_of(text, asked);
    if (readings.empty()) {
        return without_a_board(asked.size);
    }
    const reading chosen = choose_reading(readings, asked);
    // Grids are read both along and downwards, so this may take out two. The other notations stay.
    std::erase_if(readings, [&](const reading& read) { return read.notation == chosen.notation; });
    board_set printed = chosen.solutions;
    for (const reading& other : readings) {
        printed.insert(other.solutions.begin(), other.solutions.end());
    }

    verdict found = judge_reading(text, chosen, printed, asked);
    if (found.kind != status::could_not_judge) {
        found = doubt_from_others(text, chosen, found.kind, readings, asked).value_or(found);
    }
    found.report = "Read " + std::to_string(chosen.boards.size()) +
                   (chosen.boards.size() == 1 ? " board, as " : " boards, as ") + chosen.notation +
                   ".\n" + found.report;
    return found;
}

}  // namespace queens::check
