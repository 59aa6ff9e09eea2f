// An assert that fails stops the compiler too, unless -DNDEBUG has removed it.
#include <cassert>

constexpr int quarter_of(int month) {
    assert(month >= 1 && month <= 12);
    return (month + 2) / 3;
}

#ifndef CURED
constexpr int last_quarter = quarter_of(13);
#else
constexpr int last_quarter = quarter_of(12);
#endif
