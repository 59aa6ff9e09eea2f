#include "examine.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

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

/// Says first what is missing, since a bad board may be only a starting position.
std::string too_few_solutions(std::string_view text, const reading& read, task asked) {
    const std::optional<drawing> fault = first_fault(read, asked);
    if (asked.first) {
        return "the listing has no solution, and " +
               fault_at(text, fault.value_or(read.boards.front()), asked.size);
    }
    const board_set& proved = proved_solutions(asked.size);
    const board_set seen = solutions_in(read, asked.size);
    const std::string count = "the listing is missing " +
                              std::to_string(proved.size() - seen.size()) + " of the " +
                              std::to_string(proved.size()) + " solutions";
    if (fault) {
        return count + ", and " + fault_at(text, *fault, asked.size);
    }
    const auto is_seen = [&seen](std::uint64_t queens) { return seen.contains(queens); };
    const std::uint64_t missing = *std::find_if_not(proved.begin(), proved.end(), is_seen);
    const std::optional<drawing> aside = first_bad_board(read, asked.size);
    return count + ".\nIt lacks this one:\n" + grid_of(missing, asked.size) +
           (seen.size() == 1 ? "If one solution is enough, give --first.\n" : "") +
           (aside ? "Also, " + fault_at(text, *aside, asked.size) : "");
}

/// For a reading that has all the solutions that the task asks for, and no fault.
verdict on_the_rest(std::string_view text, const reading& read, task asked) {
    if (asked.first) {
        return {status::right, "Right: every board is a solution.\n"};
    }
    std::vector<drawing> answers;
    for (const drawing& each : read.boards) {
        if (proved_solutions(asked.size).contains(each.queens)) {
            answers.push_back(each);
        }
    }
    if (asked.no_total) {
        return {status::right,
                "Right: all " + std::to_string(answers.size()) + " solutions, each once.\n"};
    }
    return on_the_total(text, answers, asked.size);
}

}  // namespace

verdict examine(std::string_view text, const reading& read, task asked) {
    if (!is_enough(solutions_in(read, asked.size), asked)) {
        return {status::wrong, "Wrong: " + too_few_solutions(text, read, asked)};
    }
    if (const std::optional<drawing> fault = first_fault(read, asked)) {
        return {status::wrong, "Wrong: " + fault_at(text, *fault, asked.size)};
    }
    verdict found = on_the_rest(text, read, asked);
    const std::optional<drawing> aside = first_bad_board(read, asked.size);
    if (aside && found.kind != status::wrong) {
        found = in_doubt("the board that starts at " + line_at(text, aside->where.offset) +
                         ", is no solution, but it may not be meant as one.");
    }
    return found;
}

}  // namespace queens::check
