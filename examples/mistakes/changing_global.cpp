// A function that runs at compile time cannot change a global.
#include <string_view>

#ifndef CURED
int found = 0;

constexpr int queens_in(std::string_view row) {
    for (const char mark : row) {
        found += mark == 'Q' ? 1 : 0;
    }
    return found;
}
#else
constexpr int queens_in(std::string_view row) {
    int found = 0;
    for (const char mark : row) {
        found += mark == 'Q' ? 1 : 0;
    }
    return found;
}
#endif

static_assert(queens_in("xQxQ") == 2);
