// A function that runs at compile time cannot read an ordinary global, even one that never changes.
#ifndef CURED
int board_size = 8;
#else
constexpr int board_size = 8;
#endif

constexpr int last_row() { return board_size - 1; }

static_assert(last_row() == 7);
