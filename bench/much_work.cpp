// A small table that takes much work: each number below 20,000, with its digits in rising order.
// docs/at_work.md says what it costs in memory.
#include <algorithm>
#include <array>

#include <queens/table_in_parts.hpp>

constexpr int with_digits_sorted(int n) {
    std::array<int, 5> digits{};
    for (int& digit : digits) {
        digit = n % 10;
        n /= 10;
    }
    std::sort(digits.begin(), digits.end());
    for (const int digit : digits) {
        n = 10 * n + digit;
    }
    return n;
}

constexpr int count = 20'000;
constexpr int parts = 100;

constexpr auto find_part = [](int part, auto add) {
    for (int n = count * part / parts; n < count * (part + 1) / parts; ++n) {
        add(with_digits_sorted(n));
    }
};

constexpr const auto& sorted = queens::table_in_parts<int, parts, find_part>;

static_assert(sorted.size() == count && sorted[3'142] == 1'234);
