// Make divisors<N> a std::array of exactly N's divisors: count them, and then fill it, by hand.
// Then write a test of your own, that 5040 has the 60 divisors for which Plato chose it.
// Tutorial, sections 3 to 5.
// It is done when the 3 checks below the EDIT lines pass.
#include <array>
#include <cstddef>

constexpr void find_divisors(int n, auto emit) {
    for (int divisor = 1; divisor <= n; ++divisor) {
        if (n % divisor == 0) {
            emit(divisor);
        }
    }
}

// EDIT FROM HERE
static_assert(false, "TO DO: write the variable template divisors<N>, and make this line its test");
// EDIT UP TO HERE

static_assert(divisors<7>.size() == 2, "7 has 2 divisors, so its table must have 2 items");
static_assert(divisors<360>.size() == 24, "360 has 24 divisors, so its table must have 24 items");
static_assert(divisors<12> == decltype(divisors<12>){1, 2, 3, 4, 6, 12},
              "the divisors of 12 are 1, 2, 3, 4, 6 and 12, in that order");

int main() {}  // for an online compiler, which links and runs the file
