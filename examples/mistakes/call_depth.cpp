#include <queens/square.hpp>

// The squares that a queen in the corner attacks, among the first `squares` of a 40 x 40 board.
#ifndef CURED
constexpr int attacked(int squares) {
    const int k = squares - 1;
    return squares == 0 ? 0 : attacked(k) + (queens::attacks({0, 0}, {k / 40, k % 40}) ? 1 : 0);
}
#else
constexpr int attacked(int squares) {
    int count = 0;
    for (int k = 0; k < squares; ++k) {
        count += queens::attacks({0, 0}, {k / 40, k % 40}) ? 1 : 0;
    }
    return count;
}
#endif

static_assert(attacked(40 * 40) == 118);
