#!/usr/bin/env bash
# numbers.sh COMPILER...: each function for numbers that docs/at_work.md offers is accurate for what it takes, and
# refuses the rest. They are copied out of their files, as a reader would copy them.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
cd "$scratch"

{
    printf '#include <%s>\n' cmath cstdint cstdio initializer_list limits numbers stdexcept queens/table.hpp
    echo "#include \"$root/examples/at_work/rounded.hpp\""
    sed -nE '/^constexpr double (sine|square_root|exponential|logarithm)\(/,/^}/p' "$root"/examples/at_work/*
} >copied.hpp

cat >numbers.cpp <<'CPP'
#include "copied.hpp"
using limits = std::numeric_limits<double>;

// The 256 shades of sRGB, as light from 0 to 65,535.
constexpr double light(int shade, auto power) {
    const double share = shade / 255.0;
    return 65535 * (share <= 0.04045 ? share / 12.92 : power((share + 0.055) / 1.055, 2.4));
}
constexpr auto find_lights = [](auto add) {
    for (int shade = 0; shade < 256; ++shade) {
        add(rounded<std::uint16_t>(light(shade, [](double x, double y) { return exponential(y * logarithm(x)); })));
    }
};
constexpr auto lights = queens::table_of<std::uint16_t, find_lights>;
static_assert(lights[11] == 219);

// The page's warning against a floor.
static_assert(exponential(logarithm(10)) < 10 && rounded<int>(exponential(logarithm(10))) == 10);

// The ends of the ranges fit the budget.
static_assert(exponential(-708) > 0 && exponential(709) > 8e307 && sine(-1000) < 0);
static_assert(logarithm(limits::denorm_min()) < -744 && logarithm(limits::max()) > 709);

int faults = 0;
void expect(bool holds, const char* name, double x) {
    if (!holds && ++faults < 10) std::fprintf(stderr, "%s(%.17g)\n", name, x);
}
bool is_near(double got, double right, double share) { return std::abs(got - right) <= share * std::abs(right); }
void refuses(auto function, const char* name, std::initializer_list<double> arguments) {
    for (const double x : arguments) {
        try { function(x); expect(false, name, x); } catch (const std::domain_error&) {}
    }
}

int main() {
    for (int shade = 0; shade < 256; ++shade) {
        const double right = light(shade, [](double x, double y) { return std::pow(x, y); });
        expect(lights.data()[shade] == std::lround(right), "light", shade);
    }
    for (int step = -64'000; step <= 64'000; ++step) {
        const double x = step / 64.0;
        expect(std::abs(sine(x) - std::sin(x)) < 1e-12, "sine", x);
        expect(x < -708 || x > 709 || is_near(exponential(x), std::exp(x), 1e-12), "exponential", x);
        expect(rounded<long long>(x) == std::llround(x), "rounded", x);
    }
    for (int twos = -1074; twos < 1024; ++twos) {
        for (const double digits : {1.0, 1.3, 1.5, std::nextafter(2.0, 0.0)}) {
            const double x = std::ldexp(digits, twos);
            expect(is_near(square_root(x), std::sqrt(x), 1e-15), "square_root", x);
            expect(is_near(logarithm(x), std::log(x), 1e-14), "logarithm", x);
            expect(x >= 1 || is_near(logarithm(1 + x), std::log(1 + x), 1e-14), "logarithm", 1 + x);
            expect(x >= 0x1p63 || (rounded<long long>(x) == std::llround(x) && rounded<long long>(-x) == std::llround(-x)), "rounded", x);
        }
    }
    const double endless = limits::infinity();
    const double nan = limits::quiet_NaN();
    refuses(sine, "sine", {-1000.5, 1000.5, 1e300, endless, nan});
    refuses(exponential, "exponential", {-708.5, 709.5, -endless, endless, nan});
    refuses(logarithm, "logarithm", {0.0, -0.0, -1.0, endless, nan});
    refuses(square_root, "square_root", {-1e-300, -endless, endless, nan});
    refuses(rounded<long long>, "rounded", {0x1p63, -0x1p64, endless, nan});
    return faults == 0 ? 0 : 1;
}
CPP
"$@" numbers.cpp
./a.out

# At compile time, a refusal is an error that quotes the range.
expect_status 1 "$@" -fsyntax-only -include copied.hpp -x c++ - <<<'constexpr double far = sine(2000);'
expect_in "$errors" "sine takes -1000 to 1000"
