// one short error
// first error: parts<N> is negative
#include <queens/queens.hpp>

struct mine {
    template <int N>
    static constexpr int parts = -1;

    template <int N>
    static constexpr void solve(int, auto) {}
};

static_assert(queens::verify<mine, 4>);
