// C++11: a constexpr function is one return statement, so ?: is its `if` and recursion its loop.
//
//     c++ -std=c++11 cxx11.cpp && ./a.out
#include <cstdio>

constexpr unsigned all = (1U << 8) - 1;  // a bit for each column

// The ways to finish a board, with this row's queen on the bit `queen` or a later one. The three
// masks are the row's attacked squares.
constexpr int ways(unsigned columns, unsigned falling, unsigned rising, unsigned queen) {
    return columns == all ? 1
           : queen > all  ? 0
           : ((columns | falling | rising) & queen) != 0
               ? ways(columns, falling, rising, queen << 1)
               : ways(columns, falling, rising, queen << 1) +
                     ways(columns | queen, (falling | queen) << 1, (rising | queen) >> 1, 1);
}

constexpr int total = ways(0, 0, 0, 1);

static_assert(total == 92, "there are 92 solutions");

int main() { std::printf("%d\n", total); }
