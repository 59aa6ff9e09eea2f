// C++98: no function runs at compile time, so class templates do the counting.
//
//     c++ -std=c++98 cxx98.cpp && ./a.out
#include <cstdio>

const unsigned all = (1U << 8) - 1;  // a bit for each column

// The ways to finish a board. The first three masks are this row's attacked squares; Free is those
// that are left to try. Either a queen stands on the first of them, or she does not.
template <unsigned Columns, unsigned Falling, unsigned Rising,
          unsigned Free = (all & ~(Columns | Falling | Rising))>
struct ways {
    static const unsigned queen = Free & ~(Free - 1);
    typedef ways<(Columns | queen), (Falling | queen) * 2, (Rising | queen) / 2> with_her;
    typedef ways<Columns, Falling, Rising, Free - queen> without_her;
    static const int value = with_her::value + without_her::value;
};

// Nothing is left to try: a solution if every column has its queen, and a dead end if not.
template <unsigned Columns, unsigned Falling, unsigned Rising>
struct ways<Columns, Falling, Rising, 0> {
    static const int value = Columns == all ? 1 : 0;
};

const int total = ways<0, 0, 0>::value;

// There is no static_assert, but an array of size -1 does not compile.
typedef char there_are_92_solutions[total == 92 ? 1 : -1];

int main() { std::printf("%d\n", total); }
