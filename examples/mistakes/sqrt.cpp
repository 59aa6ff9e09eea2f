#include <cmath>

#ifndef CURED
constexpr bool fits(int size, int squares) { return size > 0 && size <= std::sqrt(squares); }
#else
constexpr bool fits(int size, int squares) { return size > 0 && size * size <= squares; }
#endif

static_assert(fits(8, 64));
