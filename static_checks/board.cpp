// The other checks lean on the rule, the board and is_solution. Had the rule gone soft, they would
// pass for nothing, so here each is made to say no.
#include <queens/board.hpp>
#include <queens/is_solution.hpp>
#include <queens/square.hpp>

namespace queens::checks {

constexpr int squares_attacked_from(square queen) {
    int count = 0;
    for (int row = 0; row < 8; ++row) {
        for (int column = 0; column < 8; ++column) {
            count += attacks(queen, {row, column}) ? 1 : 0;
        }
    }
    return count;
}

static_assert(squares_attacked_from({0, 0}) == 22, "her own square, and three lines of seven");
static_assert(squares_attacked_from({3, 3}) == 28, "her own square, and lines of 7, 7, 7 and 6");

constexpr board two_by_two(int first, int second) { return board::from_columns({first, second}); }

static_assert(!is_solution(two_by_two(0, 0)), "a column");
static_assert(!is_solution(two_by_two(0, 1)), "a falling diagonal");
static_assert(!is_solution(two_by_two(1, 0)), "a rising diagonal");
static_assert(!is_solution(board::from_columns({1, 3, 0, 1})), "the first row against the last");
static_assert(!is_solution(board::from_columns({1, 3, 0, no_queen})), "an empty row");

static_assert(board() == board(0));
static_assert(board(1) < two_by_two(0, 0), "the smaller size first");
static_assert(two_by_two(0, 1) < two_by_two(1, 0), "then the top row decides");
static_assert(!(two_by_two(0, 1) < two_by_two(0, 1)));
static_assert(sizeof(board) == 8, "one word, so that it is cheap to copy and compare");

}  // namespace queens::checks
