// The program prints what a board's members say, and the other checks take their word too. So here
// each is held against plain numbers, with a queen on every square of a small board in turn.
#include <cstddef>

#include <queens/board.hpp>

#include "vocabulary.hpp"

namespace queens::checks {

/// Whether the board has this size and this one queen, whoever asks, on the board or just off it.
constexpr bool holds_only(board one, int size, square queen) {
    bool holds = one.size() == size && one.queen_count() == 1;
    for (int row = -1; row <= size; ++row) {
        holds = holds && one.column_of(row) == (row == queen.row ? queen.column : no_queen);
        for (int column = -1; column <= size; ++column) {
            holds = holds &&
                    one.has_queen({row, column}) == (row == queen.row && column == queen.column);
        }
    }
    return holds;
}

template <int N>
constexpr bool every_square_takes_a_queen() {
    bool holds = board(N).queen_count() == 0;
    board before(N - 1);  // the smaller size first, and then the squares in reading order
    for (int row = 0; row < N; ++row) {
        for (int column = 0; column < N; ++column) {
            int columns[std::size_t{N}];
            for (int other = 0; other < N; ++other) {
                columns[other] = other == row ? column : no_queen;
            }
            const board one = board(N).with_queen({row, column});
            const board same = board::from_columns(columns);
            holds = holds && holds_only(one, N, {row, column}) && one == same && one != before &&
                    before < one && !(one < before) && !(one < same) && one > before;
            before = one;
        }
    }
    return holds && before < board(N);  // an empty row comes last
}

static_assert(for_sizes<1, 5>([]<int N> { static_assert(every_square_takes_a_queen<N>()); }));

static_assert(holds_only(board(8).with_queen({7, 7}), 8, {7, 7}));
static_assert(holds_only(board(12).with_queen({0, 0}), 12, {0, 0}));
static_assert(holds_only(board(12).with_queen({11, 11}), 12, {11, 11}));
static_assert(board::from_columns({0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}).queen_count() == 12);

static_assert(board() == board(0));
static_assert(sizeof(board) == 8, "one word, so that it is cheap to copy and compare");

}  // namespace queens::checks
