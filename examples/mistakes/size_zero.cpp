// An array of size 0 has no first item.
#include <array>
#include <cstddef>

#ifndef CURED
constexpr std::size_t size = 0;
#else
constexpr std::size_t size = 1;
#endif

constexpr auto corners = [] {
    std::array<int, size> table{};
    table[0] = 7;
    return table;
}();
