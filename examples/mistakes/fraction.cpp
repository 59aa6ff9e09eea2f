// A table of integers takes no fraction, and 0.29 * 100 is a little under 29.
#include <initializer_list>

#include <queens/table.hpp>

#include "../at_work/rounded.hpp"

constexpr auto find_cents = [](auto add) {
    for (const double price : {0.29, 19.99}) {
#ifndef CURED
        add(price * 100);
#else
        add(rounded<int>(price * 100));
#endif
    }
};

constexpr auto cents = queens::table_of<int, find_cents>;

#ifdef CURED
static_assert(cents[0] == 29 && cents[1] == 1999);
#endif
