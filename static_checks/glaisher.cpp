// The glaisher solver gives the default table, and its types are those that W. W. Rouse Ball counts
// in "Mathematical Recreations and Essays" (4th edition, "The Eight Queens Problem").
#include <array>

#include <queens/solvers/glaisher.hpp>
#include <queens/verify.hpp>

#include "vocabulary.hpp"

namespace queens::checks {

static_assert(for_sizes<1, 8>([]<int N> { static_assert(verify<solvers::glaisher, N>); }));

template <int N>
constexpr std::array<int, 3> counts_by_type() {
    std::array<int, 3> counts{};
    detail::glaisher::corner_type<N>([&counts](board) { ++counts[0]; });
    detail::glaisher::edge_type<N>(2, [&counts](board) { ++counts[1]; });
    detail::glaisher::edge_type<N>(3, [&counts](board) { ++counts[2]; });
    return counts;
}

static_assert(counts_by_type<5>() == std::array{8, 2, 0});
static_assert(counts_by_type<6>() == std::array{0, 4, 0});
static_assert(counts_by_type<7>() == std::array{16, 24, 0});
static_assert(counts_by_type<8>() == std::array{16, 56, 20});

}  // namespace queens::checks
