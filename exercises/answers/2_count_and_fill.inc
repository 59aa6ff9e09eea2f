template <int N>
constexpr std::size_t divisor_count = [] {
    std::size_t found = 0;
    find_divisors(N, [&found](int) { ++found; });
    return found;
}();

template <int N>
constexpr auto divisors = [] {
    std::array<int, divisor_count<N>> table{};
    std::size_t next = 0;
    find_divisors(N, [&](int divisor) { table[next++] = divisor; });
    return table;
}();

static_assert(divisors<5040>.size() == 60);
