// Counts from The On-Line Encyclopedia of Integer Sequences, for n = 1, 2, and so on.
// They are only ever compared against. None of them sizes or fills a table.
#pragma once

#include <array>

namespace queens::published {

struct sequence {
    int terms[12];

    [[nodiscard]] constexpr int operator()(int n) const { return terms[n - 1]; }
};

/// A000170
inline constexpr sequence solutions{{1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200}};
/// A002562
inline constexpr sequence distinct_solutions{{1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787}};
/// A032522: the solutions that a half turn leaves unchanged
inline constexpr sequence half_turn{{1, 0, 0, 2, 2, 4, 8, 4, 16, 12, 48, 80}};
/// A033148: those that a quarter turn leaves unchanged
inline constexpr sequence quarter_turn{{1, 0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 8}};
/// A075324
inline constexpr sequence dominating_queens{{1, 1, 1, 3, 3, 4, 4, 5, 5, 5, 5, 7}};
/// A002568
inline constexpr sequence dominating_sets{{1, 4, 1, 16, 16, 120, 8, 728, 92, 8, 2, 840}};
/// A002567
inline constexpr sequence distinct_dominating_sets{{1, 1, 1, 2, 2, 17, 1, 91, 16, 1, 1, 105}};

/// A319284, after Knuth's "The Art of Computer Programming", 7.2.2: the positions that backtracking
/// reaches, by their number of queens from 0 to n; and their sums
inline constexpr std::array<int, 9> positions_by_queens[] = {
    {1, 1},
    {1, 2, 0},
    {1, 3, 2, 0},
    {1, 4, 6, 4, 2},
    {1, 5, 12, 14, 12, 10},
    {1, 6, 20, 36, 46, 40, 4},
    {1, 7, 30, 76, 140, 164, 94, 40},
    {1, 8, 42, 140, 344, 568, 550, 312, 92},
};
inline constexpr sequence positions{{2, 3, 6, 17, 54, 153, 552, 2057}};

}  // namespace queens::published
