// A local cannot be read before it has a value.
#include <string_view>

constexpr int queens_in(std::string_view row) {
#ifndef CURED
    int found;
#else
    int found = 0;
#endif
    for (const char mark : row) {
        found += mark == 'Q' ? 1 : 0;
    }
    return found;
}

static_assert(queens_in("xQxQ") == 2);
