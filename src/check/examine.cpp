#include "examine.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <queens/solutions.hpp>

#include "quote.hpp"
#include "stated_total.hpp"

namespace queens::check {
namespace {

board_set set_of(std::span<const board> table) {
    board_set all;
    for (const board solution : table) {
        std::uint64_t queens = 0;
        for (int row = 0; row < solution.size(); ++row) {
            queens |= bit_of({row, solution.column_of(row)});
        }
        all.insert(queens);
    }
    return all;
}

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

bool is_unfinished(const drawing& drawn, int size) { return std::popcount(drawn.queens) < size; }

/// For a board that is no solution, or is one too many.
std::string fault_at(std::string_view text, const drawing& drawn, int size) {
    std::string fault = "a solution is repeated";
    if (!proved_solutions(size).contains(drawn.queens)) {
        fault = is_unfinished(drawn, size) ? "a board has too few queens"
                                           : "a board has two queens attacking each other";
    }
    return "Wrong: " + fault + ".\n" + grid_of(drawn.queens, size) + "It starts at " +
           line_at(text, drawn.where.offset) + ".\n";
}

/// Counts the solutions that have not been seen, and draws the first.
std::string some_missing(const board_set& seen, int size) {
    const board_set& proved = proved_solutions(size);
    const auto is_seen = [&seen](std::uint64_t queens) { return seen.contains(queens); };
    const std::uint64_t missing = *std::find_if_not(proved.begin(), proved.end(), is_seen);
    return "Wrong: the listing is missing " + std::to_string(proved.size() - seen.size()) +
           " of the " + std::to_string(proved.size()) + " solutions.\nIt lacks this one:\n" +
           grid_of(missing, size) +
           (seen.size() == 1 ? "If one solution is enough, give --first.\n" : "");
}

/// A step of the search is unfinished. A starting position or a heading comes first, and may recur.
bool may_be_no_answer(const drawing& drawn, const reading& read, int size) {
    return is_unfinished(drawn, size) || drawn.queens == read.boards.front().queens;
}

/// For a text that has all the solutions that the task asks for.
verdict on_the_rest(std::string_view text, std::span<const drawing> answers, task asked) {
    if (asked.first) {
        return {status::right, "Right: every board is a solution.\n"};
    }
    if (asked.no_total) {
        return {status::right,
                "Right: all " + std::to_string(answers.size()) + " solutions, each once.\n"};
    }
    return on_the_total(text, answers, asked.size);
}

}  // namespace

const board_set& proved_solutions(int size) {
    static const board_set by_size[] = {set_of(solutions<4>), set_of(solutions<5>),
                                        set_of(solutions<6>), set_of(solutions<7>),
                                        set_of(solutions<8>)};
    return by_size[size - smallest_size];
}

verdict examine(std::string_view text, const reading& read, task asked) {
    if (read.misfit) {
        return in_doubt(line_at(text, read.misfit->offset) + ", looks like " + read.notation +
                        ", but makes no board of size " + std::to_string(asked.size) + '.');
    }
    board_set seen;
    std::vector<drawing> answers;  // the solutions, in the order printed
    std::optional<drawing> aside;  // the first board that may not be meant as an answer
    for (const drawing& each : read.boards) {
        const bool is_a_solution = proved_solutions(asked.size).contains(each.queens);
        if (is_a_solution && (asked.first || !seen.contains(each.queens))) {
            seen.insert(each.queens);
            answers.push_back(each);
        } else if (!is_a_solution && may_be_no_answer(each, read, asked.size)) {
            aside = aside.value_or(each);
        } else {
            return {status::wrong, fault_at(text, each, asked.size)};
        }
    }
    if (seen.size() < solutions_needed(asked)) {
        return {status::wrong, (aside ? fault_at(text, *aside, asked.size) : "") +
                                   (asked.first ? "" : some_missing(seen, asked.size))};
    }
    verdict found = on_the_rest(text, answers, asked);
    if (aside && found.kind != status::wrong) {
        found = in_doubt("the board that starts at " + line_at(text, aside->where.offset) +
                         ", is no solution, but it may not be meant as one.");
    }
    return found;
}

}  // namespace queens::check
