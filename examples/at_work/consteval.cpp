// What to make consteval, and when such a call has a budget of its own.
constexpr long long squared(long long n) { return n * n; }  // a helper

consteval long long sum_of_squares(int from, int to) {
    long long sum = 0;
    for (int n = from; n < to; ++n) {
        sum += squared(n);
    }
    return sum;
}

constexpr long long both() { return sum_of_squares(0, 150'000) + sum_of_squares(150'000, 300'000); }

static_assert(both() == 299'999LL * 300'000 * 599'999 / 6);
