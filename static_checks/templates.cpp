// The templates solver adds the default table, board for board, and nothing else.
#include <queens/solvers/templates.hpp>
#include <queens/verify.hpp>

#include "vocabulary.hpp"

namespace queens::checks {

static_assert(for_sizes<1, 8>([]<int N> { static_assert(verify<solvers::templates, N>); }));

}  // namespace queens::checks
