// An array's size must be a constant, even in a function that runs at compile time.
#include <array>
#include <cstddef>
#include <string_view>

constexpr std::string_view row = "xQxQ";

#ifndef CURED
constexpr auto table = [] {
    std::size_t found = 0;
    for (const char mark : row) {
        found += mark == 'Q' ? 1 : 0;
    }
    return std::array<int, found>{};
}();
#else
constexpr std::size_t size = [] {
    std::size_t found = 0;
    for (const char mark : row) {
        found += mark == 'Q' ? 1 : 0;
    }
    return found;
}();

constexpr auto table = std::array<int, size>{};
#endif

static_assert(table.size() == 2);
