// The sizes that a table or solver takes. `up_to_8<N>()` is N if N is in range. If not, it names
// the range and gives 1, so that the compiler does not go on to search a board that is too large.
//
// Shows: a static_assert in a template, which is checked for each N that is used.
#pragma once

#include <queens/detail/no_macros.hpp>

namespace queens::detail {

template <int N>
constexpr int up_to_8() {
    constexpr bool size_is_in_range = 1 <= N && N <= 8;
    static_assert(size_is_in_range, "queens: this table or solver takes only the sizes 1..8");
    return size_is_in_range ? N : 1;
}

template <int N>
constexpr int up_to_12() {
    constexpr bool size_is_in_range = 1 <= N && N <= 12;
    static_assert(size_is_in_range, "queens: this table or solver takes only the sizes 1..12");
    return size_is_in_range ? N : 1;
}

}  // namespace queens::detail
