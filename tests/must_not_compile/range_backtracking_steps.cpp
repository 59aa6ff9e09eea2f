// first error: takes only the sizes 1..8
#include <queens/queens.hpp>

constexpr auto table = queens::backtracking_steps<9>;
