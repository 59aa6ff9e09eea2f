// shows: queen_off_the_board
// at most two errors
// again with: -DSPLIT
#include <queens/queens.hpp>

constexpr bool is_free(queens::board placed, queens::square at) {
    return at.row < 7 || is_solution(placed.with_queen({7, at.column + 1}));  // blamed
}

#include "around_is_free.hpp"
