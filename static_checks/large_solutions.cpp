// The tables for n = 9..12 are complete. Built by the target queens_large_checks.
#include "complete.hpp"

namespace queens::checks {

static_assert(for_sizes<9, 12>(table_is_complete));

}  // namespace queens::checks
