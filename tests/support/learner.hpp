// The backtracker that a learner writes first, with a choice of the mistakes that people make.
#pragma once

#include <queens/queens.hpp>

enum class mistake {
    none,
    wrong_size,
    stops_a_row_early,
    forgets_a_diagonal,
    tests_only_neighbouring_diagonals,
    mirrors_the_middle_column,
    stops_at_the_first,
    ends_a_column_early,
    leaves_a_mark,
};

template <mistake Made>
struct learner {
    static constexpr bool is_safe(queens::board board, int row, int column) {
        for (int above = 0; above < row; ++above) {
            const int across = column - board.column_of(above);
            const int down = row - above;
            const bool looks = Made != mistake::tests_only_neighbouring_diagonals || down == 1;
            const bool falling = across == down && Made != mistake::forgets_a_diagonal;
            if (across == 0 || (looks && (falling || across == -down))) {
                return false;
            }
        }
        return true;
    }

    /// Returns whether to stop.
    template <int N>
    static constexpr bool place(queens::board board, int row, bool (&marked)[12], auto add) {
        if (row == (Made == mistake::stops_a_row_early ? N - 1 : N)) {
            add(board);
            if (Made == mistake::mirrors_the_middle_column) {
                add(transformed(board, queens::symmetry::mirror_left_right));
            }
            return Made == mistake::stops_at_the_first;
        }
        const bool halves = Made == mistake::mirrors_the_middle_column && row == 0;
        const int width = Made == mistake::ends_a_column_early ? N - 1 : N;
        for (int column = 0; column < (halves ? (N + 1) / 2 : width); ++column) {
            if (!marked[column] && is_safe(board, row, column)) {
                marked[column] = true;
                if (place<N>(board.with_queen({row, column}), row + 1, marked, add)) {
                    return true;
                }
                marked[column] = Made == mistake::leaves_a_mark;
            }
        }
        return false;
    }

    template <int N>
    static constexpr void solve(auto add) {
        bool marked[12]{};
        place<N>(queens::board(Made == mistake::wrong_size ? 8 : N), 0, marked, add);
    }
};
