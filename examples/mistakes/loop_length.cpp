// The dark squares of a 520 x 520 board.
constexpr int dark_squares() {
    int count = 0;
#ifndef CURED
    for (int k = 0; k < 520 * 520; ++k) {
        count += (k / 520 + k % 520) % 2;
    }
#else
    for (int row = 0; row < 520; ++row) {
        for (int column = 0; column < 520; ++column) {
            count += (row + column) % 2;
        }
    }
#endif
    return count;
}

static_assert(dark_squares() == 135'200);
