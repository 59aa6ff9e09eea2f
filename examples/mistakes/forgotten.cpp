#ifndef CURED
bool is_near(int across) { return across >= -1 && across <= 1; }
#else
constexpr bool is_near(int across) { return across >= -1 && across <= 1; }
#endif

constexpr int free_below(int queen) {
    int free = 0;
    for (int column = 0; column < 8; ++column) {
        free += is_near(column - queen) ? 0 : 1;
    }
    return free;
}

constexpr int below_the_corner = free_below(0);
