// The determinant method of 1874, after W. W. Rouse Ball's "Mathematical Recreations and Essays".
//
// Guenther gave each square a letter for its falling diagonal and a suffix for its rising one. A
// term of the determinant takes one entry from each row and column, so the terms that repeat no
// letter and no suffix are the solutions. Glaisher never writes the other terms down: he expands by
// reduced minors. And he sorts the solutions into types, by how near to a corner a queen stands on
// the edge, so that one expansion and the symmetries give a whole type.
//
// Take 4 x 4. Type 1, with a queen in a corner, would need a solution for 3 x 3, and there is none.
// Type 2 zeroes the corners and fixes the second square of the top row. Each reduced minor zeroes
// what its queen attacks, and here leaves just one entry (*) in the next row:
//
//     . * * .      . Q . .      . Q . .      . Q . .
//     * * * *      . . . *      . . . Q      . . . Q
//     * * * *      * . * .      * . . .      Q . . .
//     . * * .      . . * .      . . * .      . . * .
//
// That is one term. Its images give the other solution.
//
// Shows: a method made for pencil and paper, as pure functions of values; lambdas that pass results
// on, in place of lists.
#pragma once

#include <queens/board.hpp>
#include <queens/detail/mask.hpp>
#include <queens/detail/preconditions.hpp>
#include <queens/detail/squares.hpp>
#include <queens/symmetry.hpp>

namespace queens::detail::glaisher {

/// An entry's letter and suffix follow from its square, so a matrix is just its non-zero entries.
using matrix = mask;

/// Deletes the entry's row and column, and zeroes every entry with its letter or its suffix.
constexpr matrix reduced_minor(matrix entries, square entry) {
    return entries & ~lines_through(entry);
}

/// Expands along this row, ignoring signs, and calls `add` with each term that is not zero.
constexpr void expand(board placed, int row, matrix entries, auto add) {
    if (row == placed.size()) {
        add(placed);
        return;
    }
    for (mask free = entries & squares_in_row(row); free != 0; free &= free - 1) {
        const square queen = first_square(free);
        expand(placed.with_queen(queen), row + 1, reduced_minor(entries, queen), add);
    }
}

/// Calls `add` with each rotation and reflection of a term. Several of them may have a queen on the
/// fixed square, and so be terms themselves. It does so only for the smallest of those, so that no
/// board is repeated.
constexpr void add_class(board term, square fixed, auto& add) {
    for (const symmetry how : symmetries) {
        const board image = transformed(term, how);
        if (image.has_queen(fixed) && image < term) {
            return;
        }
    }
    for_each_image(term, [&](board image, symmetry) { add(image); });
}

template <int N>
inline constexpr int types = (N + 1) / 2;

/// Type k, from 2: the k-th square of the top row is fixed, and the earlier types' are zeroed.
template <int N>
constexpr void edge_type(int k, auto add) {
    matrix entries = all_squares<N>();
    for (int column = 0; column < k - 1; ++column) {
        for (const symmetry how : symmetries) {
            entries &= ~bit_of(image_of({0, column}, N, how));
        }
    }
    const square fixed{0, k - 1};
    expand(board(N).with_queen(fixed), 1, reduced_minor(entries, fixed),
           [&](board term) { add_class(term, fixed, add); });
}

template <int N>
constexpr void all_types(auto add);

/// Type 1: a queen in the corner, and a solution for N - 1 that leaves her diagonal empty.
template <int N>
constexpr void corner_type(auto add) {
    all_types<N - 1>([&](board smaller) {
        board term = board(N).with_queen({0, 0});
        for (int row = 0; row < N - 1; ++row) {
            if (smaller.has_queen({row, row})) {
                return;
            }
            term = term.with_queen({row + 1, smaller.column_of(row) + 1});
        }
        add_class(term, {0, 0}, add);
    });
}

template <int N>
constexpr void all_types(auto add) {
    if constexpr (N == 0) {
        add(board(0));
    } else {
        corner_type<N>(add);
        for (int k = 2; k <= types<N>; ++k) {
            edge_type<N>(k, add);
        }
    }
}

}  // namespace queens::detail::glaisher

namespace queens::solvers {

/// For N = 1..8.
struct glaisher {
    template <int N>
    static constexpr void solve(auto add) {
        detail::glaisher::all_types<detail::up_to_8<N>()>(add);
    }
};

}  // namespace queens::solvers
