// A literal that only the compiler can read, so that a mistyped board never reaches a user.
#include <cstddef>
#include <iostream>

#include <queens/print.hpp>
#include <queens/queens.hpp>

void two_queens_attack_each_other();  // not constexpr, so its name is the error message

consteval queens::board operator""_solution(const char* columns, std::size_t length) {
    queens::board placed(static_cast<int>(length));
    for (int row = 0; row < placed.size(); ++row) {
        placed = placed.with_queen({row, columns[row] - '1'});
    }
    if (!is_solution(placed)) {
        two_queens_attack_each_other();
    }
    return placed;
}

int main() { std::cout << "2413"_solution; }
