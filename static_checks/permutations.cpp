// The permutations solver gives the default table, and prunes nothing on the way.
#include <cstddef>
#include <utility>

#include <queens/solvers/permutations.hpp>
#include <queens/verify.hpp>

#include "vocabulary.hpp"

namespace queens::checks {

static_assert(for_sizes<1, 8>([]<int N> { static_assert(verify<solvers::permutations, N>); }));

/// How often the solver's generator calls its test, in one part.
template <int N, int Part>
constexpr int tested_in = [] {
    int tested = 0;
    detail::permutations::for_each_order<std::size_t{N}>(Part,
                                                         [&tested](const auto&) { ++tested; });
    return tested;
}();

template <int N, int... Part>
constexpr int tested_in_all(std::integer_sequence<int, Part...>) {
    return (tested_in<N, Part> + ...);
}

constexpr int factorial(int n) { return n == 0 ? 1 : n * factorial(n - 1); }

static_assert(factorial(8) == 40'320);

static_assert(for_sizes<1, 8>([]<int N> {
    using parts = std::make_integer_sequence<int, solvers::permutations::parts<N>>;
    static_assert(tested_in_all<N>(parts{}) == factorial(N));
}));

}  // namespace queens::checks
