// The default solver's table is complete. Every other solver is held against it by verify.
#include "complete.hpp"

namespace queens::checks {

static_assert(for_sizes<1, 8>(table_is_complete));

}  // namespace queens::checks
