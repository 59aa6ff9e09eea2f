// shows: queen_off_the_board
#include <queens/queens.hpp>

constexpr auto counted_from_1 = queens::board::from_columns({2, 4, 1, 3});
