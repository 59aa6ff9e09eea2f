// one short error
// shows: fault::too_few_queens
// shows: columns<1, 0, 0, 0, 0, 0, 0, 0>
#include <queens/queens.hpp>

struct flood {
    template <int N>
    static constexpr int parts = N;

    template <int N>
    static constexpr void solve(int part, auto add) {
        for (int i = 0; i < 5000; ++i) {
            add(queens::board(N).with_queen({part, i % N}));
        }
    }
};

static_assert(queens::verify<flood, 8>);
