// A table of floats, one of integers, and a run-time test of the floats against std::sin.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <limits>
#include <numbers>
#include <stdexcept>

#include "rounded.hpp"

// Taylor's series, x - x^3/3! + x^5/5! - ..., is accurate only near zero, so whole turns come off
// first. That costs a large x its last digits. Up to 1000, the result is good to 12 decimals.
constexpr double sine(double x) {
    const bool is_in_range = x >= -1000 && x <= 1000;  // false for a NaN too
    if (!is_in_range) {
        throw std::domain_error("sine takes -1000 to 1000");
    }
    const double turn = 2 * std::numbers::pi;
    x -= turn * static_cast<int>(x / turn);
    double term = x;
    double sum = x;
    for (int power = 3; power < 40; power += 2) {
        term *= -x * x / ((power - 1) * power);
        sum += term;
    }
    return sum;
}

constexpr std::size_t steps = 256;

constexpr double angle(std::size_t step) {
    return 2 * std::numbers::pi * static_cast<double>(step) / steps;
}

constexpr auto sines = [] {
    std::array<float, steps> table{};
    for (std::size_t step = 0; step < steps; ++step) {
        table[step] = static_cast<float>(sine(angle(step)));
    }
    return table;
}();

static_assert(sines[0] == 0 && sines[steps / 4] == 1);

constexpr auto samples = [] {
    std::array<std::int16_t, steps> table{};
    for (std::size_t step = 0; step < steps; ++step) {
        table[step] = rounded<std::int16_t>(32767 * sine(angle(step)));
    }
    return table;
}();

static_assert(samples[steps / 4] == 32767 && samples[steps / 2] == 0);

int main() {
    double worst = 0;
    for (std::size_t step = 0; step < steps; ++step) {
        worst = std::max(worst, std::abs(sines[step] - std::sin(angle(step))));
    }
    std::printf("the worst error is %.1e\n", worst);
    return worst < std::numeric_limits<float>::epsilon() / 2 ? 0 : 1;
}
