// one short error
// first error: must emit a queens::board
#include <queens/queens.hpp>

struct mine {
    template <int N>
    static constexpr int parts = N;

    template <int N>
    static constexpr void solve(int part, auto& emit) {
        if (part > 1) {
            emit(0, part);
        }
    }
};

static_assert(queens::verify<mine, 4>);
