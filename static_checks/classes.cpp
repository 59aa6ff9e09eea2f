// What is known of the classes of solutions. That they are the classes, listings.cpp proves.
#include <queens/distinct_solutions.hpp>
#include <queens/filtered.hpp>
#include <queens/symmetry.hpp>

#include "published.hpp"
#include "vocabulary.hpp"

namespace queens::checks {

// The counts below lean on filtered, which must lose nothing where one of its parts meets the next.
constexpr board many[300];
constexpr bool is_any(board /*candidate*/) { return true; }
static_assert(filtered<many, is_any>.size() == 300);

template <symmetry How>
constexpr bool is_unchanged_by(board solution) {
    return transformed(solution, How) == solution;
}

static_assert(for_sizes<1, 8>([]<int N> {
    constexpr auto half_turn =
        std::ssize(filtered<solutions<N>, is_unchanged_by<symmetry::rotate_180>>);
    constexpr auto quarter_turn =
        std::ssize(filtered<solutions<N>, is_unchanged_by<symmetry::rotate_90>>);
    static_assert(half_turn == published::half_turn(N));
    static_assert(quarter_turn == published::quarter_turn(N));

    // Burnside's lemma: the number of classes is the mean, over the eight symmetries, of the boards
    // that each leaves unchanged. A mirror leaves no solution unchanged, except for n = 1.
    constexpr int mirrors = N == 1 ? 4 : 0;
    static_assert(8 * std::ssize(distinct_solutions<N>) ==
                  solution_count<N> + half_turn + 2 * quarter_turn + mirrors);
}));

template <int Boards>
constexpr bool has_class_of(board solution) {
    int count = 0;
    for_each_image(solution, [&count](board, symmetry) { ++count; });
    return count == Boards;
}

// As Rouse Ball has them.
static_assert(filtered<distinct_solutions<8>, has_class_of<8>>.size() == 11);
static_assert(filtered<distinct_solutions<8>, has_class_of<4>>.size() == 1);

}  // namespace queens::checks
