// The dominating sets, checked straight from `attacks`, which their search does not use. As with
// the solutions, the published number of different, valid sets is all of them.
#include <algorithm>

#include <queens/domination.hpp>
#include <queens/square.hpp>

#include "counts.hpp"
#include "partition.hpp"
#include "vocabulary.hpp"

namespace queens::checks {

/// Whether a queen in one of the first `rows` rows attacks or occupies the square.
constexpr bool is_controlled(square target, board set, int rows) {
    for (int row = 0; row < rows; ++row) {
        const int column = set.column_of(row);
        if (column != no_queen && attacks({row, column}, target)) {
            return true;
        }
    }
    return false;
}

template <int N>
constexpr bool is_dominating_set(board set) {
    for (int row = 0; row < N; ++row) {
        const int own = set.column_of(row);
        if (own != no_queen && is_controlled({row, own}, set, row)) {
            return false;  // two queens attack each other
        }
        for (int column = 0; own == no_queen && column < N; ++column) {  // a queen controls her row
            if (!is_controlled({row, column}, set, N)) {
                return false;
            }
        }
    }
    return set.size() == N && set.queen_count() == independent_domination_number<N>;
}

static_assert(!is_dominating_set<3>(board(3).with_queen({0, 0})), "two squares are left open");
static_assert(!is_dominating_set<4>(board(4).with_queen({0, 0}).with_queen({1, 1}).with_queen({3,
                                                                                               2})),
              "every square is controlled, but two queens attack each other");

static_assert(for_sizes<1, 8>([]<int N> {
    static_assert(domination_counts_are_published<N>());
    static_assert(all_of<dominating_sets<N>, is_dominating_set<N>>);
    static_assert(is_strictly_ascending(dominating_sets<N>));
    static_assert(classes_partition(dominating_sets<N>, distinct_dominating_sets<N>));
}));

constexpr board known_set =
    board(8).with_queen({0, 6}).with_queen({1, 2}).with_queen({4, 7}).with_queen({5, 3}).with_queen(
        {7, 0});

static_assert(std::binary_search(dominating_sets<8>.begin(), dominating_sets<8>.end(), known_set));

}  // namespace queens::checks
