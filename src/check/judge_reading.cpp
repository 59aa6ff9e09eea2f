// The verdict on the chosen reading: on its misfit, what it lacks, its faults, and then the total.
#include <algorithm>
#include <string>
#include <vector>

#include "judging.hpp"
#include "proved.hpp"
#include "quote.hpp"
#include "stated_total.hpp"

namespace queens::check {
namespace {

std::string grid_of(std::uint64_t queens, int size) {
    std::string grid;
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column) {
            grid += (queens & bit_of({row, column})) != 0 ? 'Q' : 'x';
            grid += column + 1 < size ? ' ' : '\n';
        }
    }
    return grid;
}

/// For a board that is no solution, or is one too many.
std::string fault_at(std::string_view text, const drawing& drawn, int size) {
    std::string fault = "a solution is repeated";
    if (!proved_solutions(size).contains(drawn.queens)) {
        fault = is_unfinished(drawn, size) ? "a board has too few queens"
                                           : "a board has two queens attacking each other";
    }
    return fault + ".\n" + grid_of(drawn.queens, size) + "It starts at " +
           line_at(text, drawn.where.offset) + ".\n";
}

/// Says first what is missing, since a bad board may be only a starting position. The count is that
/// of one notation, because a list of each column's row reads as another solution than its grid.
std::string too_few_solutions(std::string_view text, const reading& read, const board_set& printed,
                              task asked) {
    if (asked.first) {
        return "the listing has no solution, and " +
               fault_at(text, read.fault.value_or(read.boards[0]), asked.size);
    }
    const board_set& proved = proved_solutions(asked.size);
    const std::string lack = "read as " + read.notation + ", the listing is missing " +
                             std::to_string(proved.size() - read.solutions.size()) + " of the " +
                             std::to_string(proved.size()) + " solutions";
    const bool may_blame = !read.may_be_moves;
    if (may_blame && read.fault) {
        return lack + ", and " + fault_at(text, *read.fault, asked.size);
    }
    const auto is_printed = [&printed](std::uint64_t queens) { return printed.contains(queens); };
    const std::uint64_t missing = *std::find_if_not(proved.begin(), proved.end(), is_printed);
    return lack + ".\nIt lacks this one:\n" + grid_of(missing, asked.size) +
           (read.solutions.size() == 1 ? "If one solution is enough, give --first.\n" : "") +
           (may_blame && read.bad_board ? "Also, " + fault_at(text, *read.bad_board, asked.size)
                                        : "");
}

/// A hill-climber shows bad boards until it comes to one solution, which it may then show again.
bool may_be_a_climb(const reading& read) {
    const auto is_bad = [&](const drawing& each) { return !read.solutions.contains(each.queens); };
    return read.solutions.size() == 1 &&
           std::is_partitioned(read.boards.begin(), read.boards.end(), is_bad);
}

/// For a reading that has all the solutions that the task asks for, and no board to blame.
verdict on_right_boards(std::string_view text, const reading& read, task asked) {
    if (asked.first) {
        return {status::right, "Right: every board is a solution.\n"};
    }
    if (asked.no_total) {
        return {status::right,
                "Right: all " + std::to_string(read.solutions.size()) + " solutions, each once.\n"};
    }
    std::vector<drawing> answers = read.boards;
    std::erase_if(answers,
                  [&](const drawing& each) { return !read.solutions.contains(each.queens); });
    return on_the_total(text, answers, asked.size);
}

}  // namespace

verdict judge_reading(std::string_view text, const reading& chosen, const board_set& printed,
                      task asked) {
    if (chosen.misfit) {
        return in_doubt(line_at(text, chosen.misfit->offset) + ", looks like " + chosen.notation +
                        ", but makes no board of size " + std::to_string(asked.size) + '.');
    }
    if (chosen.grid_row) {
        return in_doubt(line_at(text, chosen.grid_row->offset) + ", stands among " +
                        chosen.notation + ", but looks like a row of a grid.");
    }
    if (!is_enough(printed, asked)) {
        return {status::wrong, "Wrong: " + too_few_solutions(text, chosen, printed, asked)};
    }
    if (!is_enough(chosen.solutions, asked)) {
        return in_doubt("some solutions are missing from the " + chosen.notation +
                        ", but they stand in another notation.");
    }
    if (chosen.fault && chosen.may_be_moves) {
        return in_doubt("a board seems bad or repeated, but the boards may be made of moves. See " +
                        line_at(text, chosen.fault->where.offset) + '.');
    }
    if (chosen.fault && !may_be_a_climb(chosen)) {
        return {status::wrong, "Wrong: " + fault_at(text, *chosen.fault, asked.size)};
    }
    verdict found = on_right_boards(text, chosen, asked);
    if (chosen.bad_board && found.kind != status::wrong) {
        return in_doubt("the board that starts at " +
                        line_at(text, chosen.bad_board->where.offset) +
                        ", is no solution, but it may not be meant as one.");
    }
    return found;
}

}  // namespace queens::check
