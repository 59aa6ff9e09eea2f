// A solver that runs out of budget is told what to do, and is not called wrong.
// first error: verify a smaller size, make it a split solver, or call queens::audit at run time
// shows: limit
// never: your solver
// at most two errors
// again with: -DSPLIT
#include <queens/queens.hpp>

constexpr bool is_free(queens::board, queens::square at) {
    int wasted = 0;
    while (at.row == 7 && ++wasted != 0) {  // blamed
    }
    return true;
}

#include "around_is_free.hpp"
