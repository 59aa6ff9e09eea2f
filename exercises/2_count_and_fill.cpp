// Make divisors<N> a std::array of exactly N's divisors. The way is to count them, and then to fill
// it. Tutorial, sections 3 to 5.
// It is done when the 6 checks below the EDIT lines pass.
#include <array>
#include <cstddef>

constexpr void find_divisors(int n, auto add) {
    for (int divisor = 1; divisor <= n; ++divisor) {
        if (n % divisor == 0) {
            add(divisor);
        }
    }
}

// EDIT FROM HERE
static_assert(false, "TO DO: in place of this check, write the variable template divisors<N>");
// EDIT UP TO HERE

static_assert(divisors<7>.size() == 2, "7 has 2 divisors, so its table must have 2 items");
static_assert(divisors<360>.size() == 24, "360 has 24 divisors, so its table must have 24 items");
static_assert(divisors<5040>.size() == 60, "5040 has 60 divisors, which is why Plato chose it");
static_assert(divisors<12> == decltype(divisors<12>){1, 2, 3, 4, 6, 12},
              "the divisors of 12 are 1, 2, 3, 4, 6 and 12, in that order");
static_assert(divisors<1>.size() == 1, "1 has 1 divisor, so its table must have 1 item");
static_assert(divisors<65'537>.back() == 65'537,
              "the last divisor of 65,537 is itself, so an item's type must be able to hold that");

int main() {}  // for an online compiler, which links and runs the file
