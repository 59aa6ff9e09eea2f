// What to write in place of std::round, for a number that goes into a table of integers.
#pragma once

#include <stdexcept>

// The nearest whole number. A half goes away from zero.
constexpr long long rounded(double x) {
    const double limit = 0x1p63;                        // 2 to the power of 63
    const bool is_in_range = x >= -limit && x < limit;  // false for a NaN too
    if (!is_in_range) {
        throw std::domain_error("rounded takes only what fits a long long");
    }
    const auto whole = static_cast<long long>(x);
    const double cut_off = x - static_cast<double>(whole);
    return whole + (cut_off >= 0.5 ? 1 : 0) - (cut_off <= -0.5 ? 1 : 0);
}

static_assert(rounded(0.29 * 100) == 29 && rounded(2.5) == 3 && rounded(-2.5) == -3);
