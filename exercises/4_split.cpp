// Make primes_below<Limit> the number of primes below a multiple of 20. For 100,000, find_primes
// is too much for one evaluation. But twenty equal parts will fit, if each is counted in a constant
// of its own. Tutorial, section 7.
// It takes some seconds to compile.
// It is done when the 3 checks below the EDIT lines pass.
#include <array>
#include <cstddef>
#include <utility>

// The primes from `from` up to, but not including, `to`.
constexpr void find_primes(int from, int to, auto add) {
    for (int n = from; n < to; ++n) {
        int divisor = 2;
        while (divisor * divisor <= n && n % divisor != 0) {
            ++divisor;
        }
        if (n >= 2 && divisor * divisor > n) {
            add(n);
        }
    }
}

// EDIT FROM HERE
template <int Limit>
static constexpr int primes_below = 0;
// EDIT UP TO HERE

static_assert(primes_below<60> == 17, "TO DO: the count below 60 must be 17");
static_assert(primes_below<20> == 8, "the count below 20 must be 8");
// As published: A006880 in the OEIS.
static_assert(primes_below<100'000> == 9592, "the count below 100,000 must be 9,592");

int main() {}  // for an online compiler, which links and runs the file
