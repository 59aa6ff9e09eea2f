#!/usr/bin/env bash
# rounded.sh COMPILER...: the recipe `rounded<T>` gives the nearest T or refuses, wherever the docs advise it.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
compile=("$@" -iquote "$root/examples/at_work")
cd "$scratch"

# The floor is the one in the table "What may I call?".
# shellcheck disable=SC2016  # the backquotes are Markdown's
floor=$(sed -n 's/^| `std::floor`.*| `\(.*\)`, where `n` is `\([^`]*\)`.*/const auto n = \2; return \1;/p' "$root/docs/at_work.md")
cat >recipes.hpp <<CPP
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <initializer_list>
#include <queens/table.hpp>
#include "rounded.hpp"
template <class T> constexpr T floored(long double x) { $floor }
struct baud { int rate; std::uint16_t divisor; };
CPP

cat >against_std.cpp <<'CPP'
#include "recipes.hpp"
int faults = 0;

// The function gives `right` if a T holds that, and throws if not.
template <class T>
void expect(T function(long double), long double x, long double right) {
    using limits = std::numeric_limits<T>;
    const bool fits = right >= static_cast<long double>(limits::min()) && right < std::ldexp(1.0L, limits::digits);
    bool is_right = !fits;
    try {
        const auto got = static_cast<long double>(function(x));
        is_right = fits && got == right;
    } catch (const std::domain_error&) {}
    if (!is_right && ++faults < 10) std::fprintf(stderr, "%d bits: %.21Lg\n", limits::digits, x);
}

// The ends of every range, and where the rounding turns, lie beside a power of 2.
template <class T>
void try_type() {
    const long double endless = std::numeric_limits<long double>::infinity();
    for (int twos = -2; twos < 66; ++twos) {
        for (int quarters = -8; quarters <= 8; ++quarters) {
            const long double near = std::ldexp(1.0L, twos) + quarters / 4.0L;
            for (const long double size : {std::nextafter(near, -endless), near, std::nextafter(near, endless)}) {
                for (const long double x : {size, -size}) {
                    expect(rounded<T>, x, std::round(x));
                    if (std::abs(x) < 0x1p62L) expect(floored<T>, x, std::floor(x));
                }
            }
        }
    }
    for (const long double x : {endless, -endless, std::nanl("")}) expect(rounded<T>, x, x);
}

template <class... T>
void try_types() { (try_type<T>(), ...); }

int main() {
    try_types<bool, char, std::int8_t, std::uint8_t, std::int16_t, std::uint16_t, int, unsigned, long long, std::uint64_t>();
    return faults == 0 ? 0 : 1;
}
CPP
"${compile[@]}" against_std.cpp
./a.out

check() { "${compile[@]}" -fsyntax-only -include recipes.hpp -x c++ - <<<"static_assert($1);"; }
refused() {
    expect_status 1 check "$1"
    expect_in "$errors" "takes only a number that fits a T"
}

# The cures of docs/errors.md, for an item and for a member. At 300 baud the divisor is 240000.
item() { echo "queens::table_of<std::uint16_t, [](auto add) { add(rounded<std::uint16_t>(72e6 / $1)); }>[0]"; }
member=$(grep -o 'add({rate, [^`]*' "$root/docs/errors.md")
member() { echo "queens::table_of<baud, [](auto add) { int rate = $1; $member; }>[0].divisor"; }
check "$(item 9600) == 7500 && $(member 9600) == 7500"
refused "$(item 300) != 0"
refused "$(member 300) != 0"

# A table of known size.
sed 's/32767 [*]/32768 */; /^static_assert(samples/d' "$root/examples/at_work/sine.cpp" >loud.cpp
expect_status 1 "${compile[@]}" -fsyntax-only loud.cpp
expect_in "$errors" "takes only a number that fits a T"

check 'rounded<std::int64_t>(-0x1p63L) == INT64_MIN && rounded<std::uint64_t>(0x1p63L) == 1ULL << 63'
refused 'rounded<unsigned>(-0.5L) == 0'
expect_status 1 check 'rounded<int>(std::numeric_limits<long double>::quiet_NaN()) == 0 || true'
expect_match "$errors" "fits a T|QNaN" # GCC 11 will not even compare a NaN

# T must be written, and must be an integer.
for call in 'rounded(2.5L)' 'rounded<float>(2.5L)'; do
    expect_status 1 check "$call > 0"
    expect_in "$errors" "no matching function"
done
