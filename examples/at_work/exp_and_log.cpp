// What to write in place of std::exp and std::log, and a run-time test against them.
//
// A series is accurate only for a small argument. So each function first takes powers of 2 out of
// the problem, sums a series for what is left, and then puts the powers back.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <limits>
#include <numbers>
#include <stdexcept>

// e^x = 2^twos * e^rest, and e^rest = 1 + rest + rest^2/2! + ... It is good to 12 digits.
constexpr double exponential(double x) {
    const bool is_in_range = x >= -708 && x <= 709;  // false for a NaN too
    if (!is_in_range) {
        throw std::domain_error("exponential takes -708 to 709, which keep e^x within a double");
    }
    int twos = static_cast<int>(x / std::numbers::ln2);
    const double rest = x - twos * std::numbers::ln2;
    double term = 1;
    double sum = 1;
    for (int power = 1; power < 20; ++power) {
        term *= rest / power;
        sum += term;
    }
    for (; twos > 0; --twos) {
        sum *= 2;
    }
    for (; twos < 0; ++twos) {
        sum /= 2;
    }
    return sum;
}

// Halve or double x until it is near 1. There, with z = (x - 1) / (x + 1), the logarithm is
// 2 * (z + z^3/3 + z^5/5 + ...). It is good to 14 digits.
constexpr double logarithm(double x) {
    const bool is_in_range = x > 0 && x <= std::numeric_limits<double>::max();
    if (!is_in_range) {
        throw std::domain_error("logarithm takes only a finite number above 0");
    }
    int twos = 0;
    for (; x > 1.5; ++twos) {
        x /= 2;
    }
    for (; x < 0.75; --twos) {
        x *= 2;
    }
    const double z = (x - 1) / (x + 1);
    double z_to_the_power = z;
    double sum = 0;
    for (int power = 1; power < 24; power += 2) {
        sum += z_to_the_power / power;
        z_to_the_power *= z * z;
    }
    return 2 * sum + twos * std::numbers::ln2;
}

static_assert(exponential(0) == 1 && logarithm(1) == 0 && logarithm(2) == std::numbers::ln2);

// The test takes 100,000 steps across each range. An error is a share of the right answer.
int main() {  // NOLINT(bugprone-exception-escape): a refusal should fail the test
    const int steps = 100'000;
    double worst_exp = 0;
    double worst_log = 0;
    for (int step = 0; step < steps; ++step) {
        const double share = (step + 0.5) / steps;
        const double x = std::lerp(-708.0, 709.0, share);
        const double y = std::exp2(std::lerp(-1074.0, 1024.0, share));
        worst_exp = std::max(worst_exp, std::abs(exponential(x) / std::exp(x) - 1));
        worst_log = std::max(worst_log, std::abs(logarithm(y) / std::log(y) - 1));
    }
    std::printf("the worst errors are %.1e for exp and %.1e for log\n", worst_exp, worst_log);
    return worst_exp < 1e-12 && worst_log < 1e-14 ? 0 : 1;
}
