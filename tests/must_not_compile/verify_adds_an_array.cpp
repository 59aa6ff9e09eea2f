// one short error
// first error: must add a queens::board
#include <queens/queens.hpp>

struct mine {
    template <int N>
    static constexpr void solve(auto add) {
        add(std::array{1, 3, 0, 2});
    }
};

static_assert(queens::verify<mine, 4>);
