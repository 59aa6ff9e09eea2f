// shows: is_free
// never: too slow?
// at most two errors
// again with: -DSPLIT
#include <queens/queens.hpp>

bool is_free(queens::board, queens::square) { return true; }  // blamed

#include "around_is_free.hpp"
