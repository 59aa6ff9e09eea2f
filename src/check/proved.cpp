#include "proved.hpp"

#include <bit>
#include <span>

#include <queens/solutions.hpp>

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

/// A step of the search is unfinished. A starting position or a heading comes first, and may recur.
bool may_be_no_answer(const drawing& drawn, const reading& read, int size) {
    return is_unfinished(drawn, size) || drawn.queens == read.boards.front().queens;
}

}  // namespace

const board_set& proved_solutions(int size) {
    static const board_set by_size[] = {set_of(solutions<4>), set_of(solutions<5>),
                                        set_of(solutions<6>), set_of(solutions<7>),
                                        set_of(solutions<8>)};
    return by_size[size - smallest_size];
}

board_set solutions_in(const reading& read, int size) {
    board_set found;
    for (const drawing& each : read.boards) {
        if (proved_solutions(size).contains(each.queens)) {
            found.insert(each.queens);
        }
    }
    return found;
}

bool is_unfinished(const drawing& drawn, int size) { return std::popcount(drawn.queens) < size; }

std::optional<drawing> first_bad_board(const reading& read, int size) {
    for (const drawing& each : read.boards) {
        if (!proved_solutions(size).contains(each.queens)) {
            return each;
        }
    }
    return std::nullopt;
}

std::optional<drawing> first_fault(const reading& read, task asked) {
    board_set seen;
    for (const drawing& each : read.boards) {
        if (proved_solutions(asked.size).contains(each.queens)) {
            if (seen.contains(each.queens) && !asked.first) {
                return each;
            }
            seen.insert(each.queens);
        } else if (!may_be_no_answer(each, read, asked.size)) {
            return each;
        }
    }
    return std::nullopt;
}

}  // namespace queens::check
