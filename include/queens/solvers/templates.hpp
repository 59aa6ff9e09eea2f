// Template metaprogramming. A board is a type, a list of boards is a type, and the search is the
// compiler instantiating one class for each position that it reaches. The masks are those of the
// bitboard solver, as template arguments.
//
// Shows: a class template as a function whose result is `::type`; partial specialisation as its
// `if`; pack expansion as its loop. No function runs until the finished boards go to `add`.
#pragma once

#include <type_traits>

#include <queens/board.hpp>
#include <queens/detail/mask.hpp>
#include <queens/detail/preconditions.hpp>

namespace queens::detail::templates {

/// A board: the columns of the queens placed so far, from the top row down.
template <int... Column>
struct placed {};

/// The squares of one row that no queen attacks.
template <int... Column>
struct free_columns {};

template <class... Board>
struct boards {};

/// Several lists of boards as one.
template <class... Lists>
struct join {
    using type = boards<>;
};

template <class List>
struct join<List> {
    using type = List;
};

template <class... First, class... Second, class... Rest>
struct join<boards<First...>, boards<Second...>, Rest...>
    : join<boards<First..., Second...>, Rest...> {};

/// The columns in a mask. The compiler instantiates a class once, so equal masks share the work.
template <mask Set, int Next = 0, int... Found>
struct columns_in : columns_in<Set / 2, Next + 1, Found...> {};

template <mask Set, int Next, int... Found>
    requires(Set % 2 == 1)
struct columns_in<Set, Next, Found...> : columns_in<Set / 2, Next + 1, Found..., Next> {};

template <int Next, int... Found>
struct columns_in<0, Next, Found...> {
    using type = free_columns<Found...>;
};

/// All the ways to finish a board. `Unused` is the columns that hold no queen yet.
template <class Placed, mask Unused, mask Falling, mask Rising,
          class Free = typename columns_in<Unused & ~(Falling | Rising)>::type>
struct place;

/// One more `place` for each free column. With none, the list is empty: a dead end.
template <int... Placed, mask Unused, mask Falling, mask Rising, int... Free>
struct place<placed<Placed...>, Unused, Falling, Rising, free_columns<Free...>> {
    using type = typename join<
        typename place<placed<Placed..., Free>, Unused ^ (1U << Free),
                       ((Falling | 1U << Free) << 1), ((Rising | 1U << Free) >> 1)>::type...>::type;
};

/// No column is unused: the board is a solution.
template <int... Placed, mask Falling, mask Rising>
struct place<placed<Placed...>, 0, Falling, Rising, free_columns<>> {
    using type = boards<placed<Placed...>>;
};

template <int N>
using solutions = typename place<placed<>, all_columns<N>, 0, 0>::type;

static_assert(std::is_same_v<solutions<4>, boards<placed<1, 3, 0, 2>, placed<2, 0, 3, 1>>>);

/// Here types become values.
template <int... Column>
constexpr board value_of(placed<Column...> /*queens*/) {
    return board::from_columns({Column...});
}

template <class... Board>
constexpr void add_all(boards<Board...> /*found*/, [[maybe_unused]] auto& add) {
    (add(value_of(Board{})), ...);
}

}  // namespace queens::detail::templates

namespace queens::solvers {

/// For N = 1..8.
struct templates {
    template <int N>
    static constexpr void solve(auto add) {
        detail::templates::add_all(detail::templates::solutions<detail::up_to_8<N>()>{}, add);
    }
};

}  // namespace queens::solvers
