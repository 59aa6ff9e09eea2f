// A search with parameters is a struct: its members are what a lambda would capture.
#include <queens/table.hpp>

namespace {

struct find_multiples {
    int step;
    int limit;

    constexpr void operator()(auto add) const {
        for (int n = 0; n < limit; n += step) {
            add(n);
        }
    }
};

}  // namespace

static_assert(queens::table_of<int, find_multiples{7, 50}>.size() == 8);
