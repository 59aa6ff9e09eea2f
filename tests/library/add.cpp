// A search and a solver get the same `add`: an lvalue that is not const, and that can be copied.
#include <type_traits>

#include <queens/queens.hpp>

namespace {

/// Holds a reference to an `add`, which must therefore not be const.
template <class Add>
struct helper {
    Add& add;
};

/// It hands its `add` to a helper, keeps a pointer to it, and calls a const copy.
struct keeps_add {
    template <int N>
    static constexpr void solve(auto&& add) {
        using type = std::remove_cvref_t<decltype(add)>;
        static_assert(std::is_same_v<decltype(add), type&>);
        type* kept = nullptr;
        kept = &helper<type>{add}.add;
        const type copy = *kept;
        queens::for_each_solution<N>(copy);
    }
};

static_assert(queens::solutions<6, keeps_add> == queens::solutions<6>);
static_assert(queens::verify<keeps_add, 6>);
static_assert(queens::audit<keeps_add, 6>() == queens::finding{});

struct hands_add_on {
    constexpr void operator()(auto&& add) const { (*this)(7, add); }
    constexpr void operator()(int part, auto&& add) const {
        using type = std::remove_cvref_t<decltype(add)>;
        static_assert(std::is_same_v<decltype(add), type&>);
        helper<type>{add}.add({part});
    }
};

template <class T>
constexpr bool searches_give = queens::table_of<T, hands_add_on{}>[0].value == 7 &&
                               queens::table_in_parts<T, 3, hands_add_on{}>[2].value == 2;

struct assignable {
    int value;
};

struct not_assignable {
    const int value;
};

static_assert(searches_give<assignable>);
static_assert(searches_give<not_assignable>);

/// Integers have an `add` of their own.
static_assert(queens::table_of<int, hands_add_on{}>[0] == 7);
static_assert(queens::table_in_parts<long, 3, hands_add_on{}>[2] == 2);

}  // namespace
