// shows: printf
// at most two errors
// again with: -DSPLIT
#include <cstdio>

#include <queens/queens.hpp>

constexpr bool is_free(queens::board, queens::square at) {
    if (at.row == 7) {
        std::printf("the last row\n");  // blamed
    }
    return true;
}

#include "around_is_free.hpp"
