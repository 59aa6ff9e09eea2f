// A lambda that calls itself must say what it returns.
#include <queens/table.hpp>

// The ways up six stairs, one or two at a time. Each digit of a way is a stride.
constexpr auto find_ways_up = [](auto add) {
#ifndef CURED
    auto climb = [&add](auto& self, int stairs, int strides) {
#else
    auto climb = [&add](auto& self, int stairs, int strides) -> void {
#endif
        if (stairs == 0) {
            add(strides);
        }
        for (int stride = 1; stride <= 2 && stride <= stairs; ++stride) {
            self(self, stairs - stride, strides * 10 + stride);
        }
    };
    climb(climb, 6, 0);
};

static_assert(queens::table_of<int, find_ways_up>.size() == 13);
