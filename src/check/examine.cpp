#include "examine.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <sstream>

#include <queens/print.hpp>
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

/// The library's sentence for the fault. The board is drawn here, since it may be no queens::board.
std::string fault_in(fault kind, std::uint64_t queens, int size) {
    std::ostringstream out;
    out << "Wrong: " << finding{kind, board()};
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column) {
            out << ((queens & bit_of({row, column})) != 0 ? 'Q' : 'x')
                << (column + 1 < size ? ' ' : '\n');
        }
    }
    return out.str();
}

bool is_unfinished(const drawing& drawn, int size) { return std::popcount(drawn.queens) < size; }

/// For a board that is no solution, or else is one too many.
std::string fault_at(std::string_view text, const drawing& drawn, int size) {
    fault kind = fault::repeated;
    if (!proved_solutions(size).contains(drawn.queens)) {
        kind = is_unfinished(drawn, size) ? fault::too_few_queens : fault::attacking;
    }
    return fault_in(kind, drawn.queens, size) + "It starts at " +
           line_at(text, drawn.where.offset) + ".\n";
}

/// A reading's boards, sorted out as far as the first that is plainly a fault.
struct sorted_out {
    board_set solutions;
    extent of_solutions{std::string_view::npos, 0};
    std::optional<drawing> aside;  // the first that may not be meant as an answer
    std::optional<drawing> bad;
};

sorted_out sort_out(std::span<const drawing> boards, task asked) {
    sorted_out found;
    for (const drawing& each : boards) {
        const bool is_a_solution = proved_solutions(asked.size).contains(each.queens);
        const bool may_be_an_aside =  // a step of the search, a starting position or a heading
            is_unfinished(each, asked.size) || each.queens == boards.front().queens;
        if (is_a_solution && (asked.first || !found.solutions.contains(each.queens))) {
            found.solutions.insert(each.queens);
            found.of_solutions = {std::min(found.of_solutions.begin, each.where.offset),
                                  std::max(found.of_solutions.end, each.end)};
        } else if (!is_a_solution && may_be_an_aside) {
            found.aside = found.aside.value_or(each);
        } else {
            found.bad = each;
            break;
        }
    }
    return found;
}

/// Whether these solutions, and the text round them, are all that the task asks for.
verdict on_the_task(std::string_view text, const sorted_out& found, task asked) {
    if (asked.first) {
        return found.solutions.empty()
                   ? verdict{status::wrong, "No board is a solution.\n"}
                   : verdict{status::right, "Right: every board is a solution.\n"};
    }
    const board_set& proved = proved_solutions(asked.size);
    for (const std::uint64_t solution : proved) {
        if (!found.solutions.contains(solution)) {
            const char* const hint =
                found.solutions.size() == 1 ? "If one solution is enough, give --first.\n" : "";
            return {status::wrong, fault_in(fault::missing, solution, asked.size) + hint};
        }
    }
    const auto total = static_cast<int>(proved.size());
    if (asked.no_total) {
        return {status::right, "Right: all " + std::to_string(total) + " solutions, each once.\n"};
    }
    return on_the_total(text, found.of_solutions, asked.size, total);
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
        return in_doubt("this looks like that notation, but makes no board of size " +
                        std::to_string(asked.size) + ":\n" + line_at(text, read.misfit->offset));
    }
    const sorted_out found = sort_out(read.boards, asked);
    if (found.bad) {
        return {status::wrong, fault_at(text, *found.bad, asked.size)};
    }
    verdict on_the_rest = on_the_task(text, found, asked);
    if (!found.aside) {
        return on_the_rest;
    }
    if (on_the_rest.kind != status::wrong) {
        return in_doubt("this board is no solution, but it may not be meant as one:\n" +
                        line_at(text, found.aside->where.offset));
    }
    if (found.solutions.size() < solutions_needed(asked)) {  // it may stand for one that is missing
        on_the_rest.report.insert(0, fault_at(text, *found.aside, asked.size));
    }
    return on_the_rest;
}

}  // namespace queens::check
