// The backtracking solver finds every board of the default table, and nothing else.
#include <queens/solvers/backtracking.hpp>
#include <queens/verify.hpp>

#include "vocabulary.hpp"

namespace queens::checks {

static_assert(for_sizes<1, 8>([]<int N> { static_assert(verify<solvers::backtracking, N>); }));

}  // namespace queens::checks
