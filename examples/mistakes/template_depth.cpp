// The squares on the main diagonal, among Count squares of a 40 x 40 board.
#ifndef CURED
template <int Count, int First = 0>
static constexpr int on_diagonal = on_diagonal<1, First> + on_diagonal<Count - 1, First + 1>;
#else
template <int Count, int First = 0>
static constexpr int on_diagonal =
    on_diagonal<Count / 2, First> + on_diagonal<Count - Count / 2, First + Count / 2>;
#endif

template <int First>
static constexpr int on_diagonal<1, First> = First / 40 == First % 40 ? 1 : 0;

static_assert(on_diagonal<40 * 40> == 40);
