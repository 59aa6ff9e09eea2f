#include <cstdlib>

#ifndef CURED
constexpr bool on_a_diagonal(int down, int across) { return down != 0 && std::abs(across) == down; }
#else
constexpr bool on_a_diagonal(int down, int across) { return across == down || across == -down; }
#endif

static_assert(on_a_diagonal(2, -2));
