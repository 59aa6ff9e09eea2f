// What the solvers and their tables ask of the code that uses them. Each has an error of its own.
//
// Shows: a static_assert in a template, which is checked for each N that is used.

// A macro replaces its name in these headers too. This is outside the include guard, so that a
// macro is still caught if it is defined between one #include and the next.
#ifdef N
#error "`N` is a macro: write `constexpr int N = 8;` in its place, or give it another name"
#endif

#ifndef QUEENS_DETAIL_PRECONDITIONS_HPP
#define QUEENS_DETAIL_PRECONDITIONS_HPP

namespace queens::detail {

/// N, if it is in range. If not, it names the range and gives 1, so that the compiler does not go
/// on to search a board that is too large.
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

#endif
