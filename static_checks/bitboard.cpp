// The default solver's table is complete. Every other solver is held against it by verify.
#include <queens/solutions.hpp>

#include "complete.hpp"
#include "published.hpp"
#include "vocabulary.hpp"

namespace queens::checks {

static_assert(for_sizes<1, 8>([]<int N> {
    static_assert(is_complete<solutions<N>, is_solution_of_size<N>, published::solutions(N)>());
}));

}  // namespace queens::checks
