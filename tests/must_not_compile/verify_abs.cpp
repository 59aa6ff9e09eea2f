// only on: Clang
// shows: abs
// at most two errors
// again with: -DSPLIT
#include <cstdlib>

#include <queens/queens.hpp>

constexpr bool is_free(queens::board placed, queens::square at) {
    for (int row = 0; row < at.row; ++row) {
        const int across = std::abs(placed.column_of(row) - at.column);  // blamed
        if (across == 0 || across == at.row - row) {
            return false;
        }
    }
    return true;
}

#include "around_is_free.hpp"
