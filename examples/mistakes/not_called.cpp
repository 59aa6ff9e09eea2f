// Without the last two brackets, the constant is the lambda itself.
#include <array>

#ifndef CURED
constexpr auto odd = [] { return std::array{1, 3, 5}; };
#else
constexpr auto odd = [] { return std::array{1, 3, 5}; }();
#endif

static_assert(odd.size() == 3);
