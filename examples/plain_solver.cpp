// Grade a solver that knows nothing of this library, or of constexpr.
#include <cstdlib>
#include <iostream>
#include <vector>

#include <queens/print.hpp>
#include <queens/queens.hpp>

// Somebody's solver. Each solution is a list of columns, one for each row, counted from 1.
using columns = std::vector<int>;

void extend(int n, columns& placed, std::vector<columns>& found) {
    if (std::ssize(placed) == n) {
        found.push_back(placed);
        return;
    }
    for (int column = 1; column <= n; ++column) {
        bool is_free = true;
        auto rows_up = std::ssize(placed);
        for (const int other : placed) {
            is_free = is_free && other != column && std::abs(other - column) != rows_up;
            --rows_up;
        }
        if (is_free) {
            placed.push_back(column);
            extend(n, placed, found);
            placed.pop_back();
        }
    }
}

std::vector<columns> solve_queens(int n) {
    columns placed;
    std::vector<columns> found;
    extend(n, placed, found);
    return found;
}

// The adapter. A board counts its columns from 0, so say what the solver counts from.
template <int First>
struct counted_from {
    template <int Size>
    static void solve(auto add) {
        for (auto found : solve_queens(Size)) {
            for (int& column : found) {
                column -= First;
            }
            add(queens::board::from_columns(found));
        }
    }
};

template <int First>
void grade() {
    std::cout << "Columns read as counted from " << First << ": ";
    try {
        std::cout << queens::audit<counted_from<First>, 6>();
    } catch (const queens::board_error& error) {
        std::cout << error.what() << '\n';
    }
}

int main() {
    grade<1>();
    grade<0>();  // the usual slip: column 6 is not on a board of size 6
}
