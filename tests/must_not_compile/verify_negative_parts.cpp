// one short error
// first error: parts<N> is negative
// again with: -DVISIT
#include <queens/queens.hpp>

struct mine {
    template <int N>
    static constexpr int parts = -1;

    template <int N>
    static constexpr void solve(int, auto) {}
};

#ifdef VISIT
void visit() {
    queens::for_each_solution<4, mine>([](queens::board) {});
}
#else
static_assert(queens::verify<mine, 4>);
#endif
