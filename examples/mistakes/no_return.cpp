// A lambda with no return statement gives void.
#include <array>

#ifndef CURED
constexpr auto odd = [] { std::array table{1, 3, 5}; }();
#else
constexpr auto odd = [] { return std::array{1, 3, 5}; }();
#endif
