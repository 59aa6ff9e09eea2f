// pascal<N> is row N of Pascal's triangle. Make row(n) give a span of that table, for any n below
// 30, though n may be known only at run time. Tutorial, section 6.
#include <array>
#include <cstddef>
#include <span>
#include <utility>

template <std::size_t N>
constexpr auto pascal = [] {
    std::array<std::size_t, N + 1> table{1};
    for (std::size_t k = 1; k <= N; ++k) {
        table[k] = table[k - 1] * (N + 1 - k) / k;
    }
    return table;
}();

// EDIT FROM HERE
constexpr std::span<const std::size_t> row(std::size_t n) { return {}; }
// EDIT UP TO HERE

constexpr bool has_rows(std::size_t n) {
    return row(n).size() == n + 1 && (n == 0 || has_rows(n - 1));
}

static_assert(has_rows(29), "TO DO: list rows 0 to 29 with a pack expansion, and choose one");
static_assert(row(17).data() == pascal<17>.data(), "give the table itself, and no copy");
