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

bool is_unfinished(const drawing& drawn, int size) { return std::popcount(drawn.queens) < size; }

void hold_against_the_table(reading& read, task asked) {
    for (const drawing& each : read.boards) {
        const bool is_bad = !proved_solutions(asked.size).contains(each.queens);
        const bool is_a_repeat = !is_bad && !read.solutions.insert(each.queens).second;
        const bool is_a_fault =
            is_bad ? !may_be_no_answer(each, read, asked.size) : is_a_repeat && !asked.first;
        if (is_bad && !read.bad_board) {
            read.bad_board = each;
        }
        if (is_a_fault && !read.fault) {
            read.fault = each;
        }
    }
}

}  // namespace queens::check
