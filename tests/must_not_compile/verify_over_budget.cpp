// A solver that runs out of budget gets the compiler's message, and is not called wrong.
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
