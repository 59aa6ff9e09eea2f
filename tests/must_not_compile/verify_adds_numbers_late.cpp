// one short error
// first error: must add a queens::board
#include <queens/queens.hpp>

struct mine {
    template <int N>
    static constexpr int parts = N;

    template <int N>
    static constexpr void solve(int part, auto& add) {
        if (part > 1) {
            add(0, part);
        }
    }
};

static_assert(queens::verify<mine, 4>);
