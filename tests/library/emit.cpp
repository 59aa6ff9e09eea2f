// A search and a solver get the same `emit`: an lvalue that is not const, and that can be copied.
#include <type_traits>

#include <queens/queens.hpp>

namespace {

/// Holds a reference to an `emit`, which must therefore not be const.
template <class Emit>
struct helper {
    Emit& emit;
};

/// It hands its `emit` to a helper, keeps a pointer to it, and calls a const copy.
struct keeps_emit {
    template <int N>
    static constexpr void solve(auto&& emit) {
        using type = std::remove_cvref_t<decltype(emit)>;
        static_assert(std::is_same_v<decltype(emit), type&>);
        type* kept = nullptr;
        kept = &helper<type>{emit}.emit;
        const type copy = *kept;
        queens::for_each_solution<N>(copy);
    }
};

static_assert(queens::solutions<6, keeps_emit> == queens::solutions<6>);
static_assert(queens::verify<keeps_emit, 6>);
static_assert(queens::audit<keeps_emit, 6>() == queens::finding{});

struct hands_emit_on {
    constexpr void operator()(auto&& emit) const { (*this)(7, emit); }
    constexpr void operator()(int part, auto&& emit) const {
        using type = std::remove_cvref_t<decltype(emit)>;
        static_assert(std::is_same_v<decltype(emit), type&>);
        helper<type>{emit}.emit({part});
    }
};

template <class T>
constexpr bool searches_give = queens::table_of<T, hands_emit_on{}>[0].value == 7 &&
                               queens::table_in_parts<T, 3, hands_emit_on{}>[2].value == 2;

struct assignable {
    int value;
};

struct not_assignable {
    const int value;
};

static_assert(searches_give<assignable>);
static_assert(searches_give<not_assignable>);

/// Integers have an `emit` of their own.
static_assert(queens::table_of<int, hands_emit_on{}>[0] == 7);
static_assert(queens::table_in_parts<long, 3, hands_emit_on{}>[2] == 2);

}  // namespace
