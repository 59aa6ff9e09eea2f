// The eight symmetries are what their names say, and they form a group.
#include <queens/board.hpp>
#include <queens/symmetry.hpp>

namespace queens::checks {

/// Two queens with no symmetry between them, so a board's image tells which symmetry made it.
constexpr board probe = board(5).with_queen({0, 1}).with_queen({1, 3});

constexpr board lone_queen(square at) { return board(5).with_queen(at); }

constexpr bool takes_0_1_to(symmetry how, square to) {
    return transformed(lone_queen({0, 1}), how) == lone_queen(to);
}

static_assert(takes_0_1_to(symmetry::identity, {0, 1}));
static_assert(takes_0_1_to(symmetry::rotate_90, {1, 4}));
static_assert(takes_0_1_to(symmetry::rotate_180, {4, 3}));
static_assert(takes_0_1_to(symmetry::rotate_270, {3, 0}));
static_assert(takes_0_1_to(symmetry::mirror_left_right, {0, 3}));
static_assert(takes_0_1_to(symmetry::mirror_top_bottom, {4, 1}));
static_assert(takes_0_1_to(symmetry::mirror_diagonal, {1, 0}));
static_assert(takes_0_1_to(symmetry::mirror_antidiagonal, {3, 4}));

/// How many of the symmetries take one board to the other.
constexpr int ways(board from, board to) {
    int count = 0;
    for (const symmetry how : symmetries) {
        count += transformed(from, how) == to ? 1 : 0;
    }
    return count;
}

/// Applying one function after another is associative by nature, which leaves three laws.
constexpr bool is_a_group() {
    bool holds = transformed(probe, symmetry::identity) == probe;
    for (const symmetry first : symmetries) {
        const board once = transformed(probe, first);
        holds = holds && ways(once, probe) == 1;  // it has an inverse
        for (const symmetry second : symmetries) {
            holds = holds && ways(probe, transformed(once, second)) == 1;  // two in a row are one
        }
    }
    return holds;
}

static_assert(is_a_group());

}  // namespace queens::checks
