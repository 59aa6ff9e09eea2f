// The way from a float to an integer, in place of std::round and a cast.
#pragma once

#include <concepts>
#include <limits>
#include <stdexcept>
#include <type_traits>

// The nearest whole number, if a T can hold it. A half goes away from zero.
//
// `std::integral T` is like `class T`, but takes only an integer type. x is of the widest
// floating-point type, so that an argument keeps its digits on the way in.
template <std::integral T>
constexpr T rounded(long double x) {
    const auto least = static_cast<long double>(std::numeric_limits<T>::min());
    const auto most = static_cast<long double>(std::numeric_limits<T>::max());
    // For an int64_t, least - 0.5 comes out as least, so the second test alone would refuse it.
    const bool fits = x == least || (x > least - 0.5L && x < most + 0.5L);  // false for a NaN too
    if (!fits) {
        throw std::domain_error("rounded<T> takes only a number that fits a T");
    }
    // This cuts the fraction off. The common type is T, or int if T is narrower. T alone would not
    // do for a bool, which takes 0.1 for 1.
    const auto whole = static_cast<std::common_type_t<T, int>>(x);
    const long double cut_off = x - static_cast<long double>(whole);
    if (cut_off >= 0.5L) {
        return static_cast<T>(whole + 1);
    }
    return static_cast<T>(cut_off <= -0.5L ? whole - 1 : whole);
}

static_assert(rounded<int>(0.29 * 100) == 29 && rounded<int>(2.5) == 3 && rounded<int>(-2.5) == -3);
