// shows: calls
// at most two errors
// again with: -DSPLIT
#include <queens/queens.hpp>

int calls = 0;

constexpr bool is_free(auto, queens::square) { return ++calls > 0; }  // blamed

#include "around_is_free.hpp"
