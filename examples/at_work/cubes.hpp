// A table in a header: one copy of it in the program, however many files include this.
#pragma once

#include <queens/table.hpp>

inline constexpr auto find_cubes = [](auto add) {
    for (int n = 1; n * n * n < 1'000'000; ++n) {
        add(n * n * n);
    }
};

inline constexpr auto cubes = queens::table_of<int, find_cubes>;
