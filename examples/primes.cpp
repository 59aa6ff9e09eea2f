#include <queens/table.hpp>  // knows nothing of queens

constexpr bool is_prime(int n) {
    for (int divisor = 2; divisor * divisor <= n; ++divisor) {
        if (n % divisor == 0) {
            return false;
        }
    }
    return true;
}

constexpr auto find_primes = [](auto emit) {
    for (int n = 2; n < 50; ++n) {
        if (is_prime(n)) {
            emit(n);
        }
    }
};

constexpr auto primes = queens::table_of<int, find_primes>;  // a std::array of just the right size

static_assert(primes[0] == 2 && primes[3] == 7);
