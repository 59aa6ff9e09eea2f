// What an evaluation allocates must be freed before it ends, so a vector cannot be its result.
#include <array>
#include <vector>

#ifndef CURED
constexpr auto odd = [] { return std::vector{1, 3, 5}; }();
#else
constexpr auto odd = [] { return std::array{1, 3, 5}; }();
#endif
