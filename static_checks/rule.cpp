// The other checks lean on the rule and on is_solution. Had those gone soft, the checks would pass
// for nothing, so here each is made to say no.
#include <queens/board.hpp>
#include <queens/is_solution.hpp>
#include <queens/square.hpp>

namespace queens::checks {

/// The rule once more, as a player would put it: walk away from the queen in each direction.
constexpr bool attacks_her_lines_only(square queen) {
    bool reached[5][5]{};
    for (const int down : {-1, 0, 1}) {
        for (const int across : {-1, 0, 1}) {
            for (int away = 0; away < 5; ++away) {
                const square at{queen.row + away * down, queen.column + away * across};
                if (at.row >= 0 && at.row < 5 && at.column >= 0 && at.column < 5) {
                    reached[at.row][at.column] = true;
                }
            }
        }
    }
    bool holds = true;
    for (int k = 0; k < 25; ++k) {
        holds = holds && attacks(queen, {k / 5, k % 5}) == reached[k / 5][k % 5];
    }
    return holds;
}

static_assert(attacks_her_lines_only({0, 0}) && attacks_her_lines_only({2, 2}) &&
              attacks_her_lines_only({4, 1}) && attacks_her_lines_only({1, 4}));

static_assert(!is_solution(board::from_columns({0, 0})), "a column");
static_assert(!is_solution(board::from_columns({0, 1})), "a falling diagonal");
static_assert(!is_solution(board::from_columns({1, 0})), "a rising diagonal");
static_assert(!is_solution(board::from_columns({1, 3, 0, 1})), "the first row against the last");
static_assert(!is_solution(board::from_columns({1, 3, 0, no_queen})), "an empty row");

}  // namespace queens::checks
