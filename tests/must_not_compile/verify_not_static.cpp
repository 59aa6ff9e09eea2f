// one short error
// first error: not a solver
// first error: static constexpr void solve(auto add)
#include <queens/queens.hpp>

struct mine {
    template <int N>
    constexpr void solve(auto) const {}
};

static_assert(queens::verify<mine, 4>);
