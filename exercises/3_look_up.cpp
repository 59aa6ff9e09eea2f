// pascal<N> is row N of Pascal's triangle. Make row(n) give a span of that table, for any n below
// 30, though n may be known only at run time. A pack expansion can list the rows to choose from.
// Tutorial, section 6.
// It is done when the 2 checks below the EDIT lines pass.
#include <array>
#include <cstddef>
#include <span>
#include <utility>

template <std::size_t N>
static constexpr auto pascal = [] {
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

template <std::size_t N>
constexpr bool has_tables() {
    if constexpr (N == 0) {
        return row(0).data() == pascal<0>.data();
    } else {
        return row(N).data() == pascal<N>.data() && has_tables<N - 1>();
    }
}

static_assert(has_rows(29), "TO DO: row(n) must have n + 1 items, for every n from 0 to 29");
static_assert(has_tables<29>(), "row(n) must be a span of pascal<n> itself, for every n up to 29");

int main() {}  // for an online compiler, which links and runs the file
