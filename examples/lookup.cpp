// Reads a size, and prints the number of boards in the table for that size.
#include <array>
#include <cstddef>
#include <iostream>
#include <span>
#include <utility>

#include <queens/queens.hpp>

template <int... I>
constexpr auto list_tables(std::integer_sequence<int, I...>) {
    return std::array{std::span<const queens::board>(queens::solutions<I + 1>)...};
}

constexpr auto tables = list_tables(std::make_integer_sequence<int, 8>{});

int main() {
    std::size_t size = 0;
    if (!(std::cin >> size) || size < 1 || size > tables.size()) {
        std::cerr << "give a size from 1 to " << tables.size() << '\n';
        return 1;
    }
    std::cout << tables[size - 1].size() << '\n';
}
