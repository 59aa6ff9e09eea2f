// The classes for n = 9..12. Built by the target queens_large_checks.
#include "counts.hpp"
#include "vocabulary.hpp"

namespace queens::checks {

static_assert(for_sizes<9, 12>([]<int N> {
    static_assert(solution_counts_are_published<N>());
    static_assert(is_strictly_ascending(distinct_solutions<N>));
}));

}  // namespace queens::checks
