// The eight ways to turn and mirror a square board.
//
// Shows: an enumeration and a switch at compile time, as at run time.
#pragma once

#include <array>

#include <queens/board.hpp>
#include <queens/square.hpp>

namespace queens {

enum class symmetry {
    identity,
    rotate_90,  // clockwise
    rotate_180,
    rotate_270,
    mirror_left_right,
    mirror_top_bottom,
    mirror_diagonal,  // the one through the top left
    mirror_antidiagonal,
};

inline constexpr std::array<symmetry, 8> symmetries = {
    symmetry::identity,        symmetry::rotate_90,           symmetry::rotate_180,
    symmetry::rotate_270,      symmetry::mirror_left_right,   symmetry::mirror_top_bottom,
    symmetry::mirror_diagonal, symmetry::mirror_antidiagonal,
};

namespace detail {

[[noreturn]] inline void not_a_symmetry() { misuse("a symmetry is none of the eight"); }

/// Where a symmetry takes a square of a board of this size.
constexpr square image_of(square from, int size, symmetry how) {
    const int last = size - 1;
    switch (how) {
        case symmetry::identity: return from;
        case symmetry::rotate_90: return {from.column, last - from.row};
        case symmetry::rotate_180: return {last - from.row, last - from.column};
        case symmetry::rotate_270: return {last - from.column, from.row};
        case symmetry::mirror_left_right: return {from.row, last - from.column};
        case symmetry::mirror_top_bottom: return {last - from.row, from.column};
        case symmetry::mirror_diagonal: return {from.column, from.row};
        case symmetry::mirror_antidiagonal: return {last - from.column, last - from.row};
    }
    not_a_symmetry();
}

}  // namespace detail

/// The board's image. Empty rows are fine. An image with two queens in a row is misuse.
constexpr board transformed(board original, symmetry how) {
    const int size = original.size();
    board image(size);
    for (int row = 0; row < size; ++row) {
        if (const int column = original.column_of(row); column != no_queen) {
            image = image.with_queen(detail::image_of({row, column}, size, how));
        }
    }
    return image;
}

static_assert(transformed(board(3).with_queen({0, 1}), symmetry::rotate_90).has_queen({1, 2}));

/// Calls `visit(image, how)` once for each different image, with the first symmetry that gives it.
/// Those boards are a class. A symmetrical board has fewer than eight, since some images coincide.
constexpr void for_each_image(board original, auto&& visit) {
    board seen[symmetries.size()];
    int count = 0;
    for (const symmetry how : symmetries) {
        const board image = transformed(original, how);
        bool is_new = true;
        for (int i = 0; i < count; ++i) {
            is_new = is_new && seen[i] != image;
        }
        if (is_new) {
            seen[count++] = image;
            visit(image, how);
        }
    }
}

/// Whether no image of the board comes before it.
constexpr bool is_smallest_of_class(board candidate) {
    for (const symmetry how : symmetries) {
        if (how != symmetry::identity && transformed(candidate, how) < candidate) {
            return false;
        }
    }
    return true;
}

}  // namespace queens
