// one short error
// first error: solve(int part, auto add)
#include <queens/queens.hpp>

struct mine {
    template <int N>
    static constexpr int parts = N;

    template <int N>
    static constexpr void solve(auto, int) {}
};

static_assert(queens::verify<mine, 4>);
