// Boost.Hana: metaprogramming that reads like functional programming. A board is a tuple of
// constants, and one row of the search is two algorithms: `filter` picks the free columns, and
// `chain` maps each to the solutions that go through it and joins those. The masks are the bitboard
// solver's. Link the CMake target queens::hana.
//
// Shows: computing on types with the syntax of values. hana::int_<3> is an empty object whose type
// holds the 3, so it stays a constant when it is passed to a function, and `auto` carries it back.
#pragma once

#include <queens/board.hpp>
#include <queens/detail/mask.hpp>
#include <queens/detail/preconditions.hpp>
#include <queens/symmetry.hpp>

// Hana uses two names that <complex.h> and X11 define as macros. Hide those until it has been read.
#pragma push_macro("I")
#pragma push_macro("Bool")
#undef I
#undef Bool
#include <boost/hana/basic_tuple.hpp>
#include <boost/hana/bool.hpp>
#include <boost/hana/chain.hpp>
#include <boost/hana/filter.hpp>
#include <boost/hana/for_each.hpp>
#include <boost/hana/integral_constant.hpp>
#include <boost/hana/range.hpp>
#include <boost/hana/unpack.hpp>
#pragma pop_macro("Bool")
#pragma pop_macro("I")

namespace queens::detail::boost_hana {

namespace hana = boost::hana;

/// A basic_tuple, which costs far less to instantiate than a hana::tuple.
template <int N>
inline constexpr auto every_column = hana::unpack(hana::range_c<int, 0, N>, hana::make_basic_tuple);

/// A named function object, where a lambda would be a new type, and new work, at each use.
template <mask Set>
struct is_in {
    template <int Column>
    constexpr auto operator()(hana::int_<Column> /*column*/) const {
        constexpr bool found = (Set >> Column) % 2 == 1;
        return hana::bool_c<found>;
    }
};

/// The columns in a mask. Equal masks share one filter.
template <int N, mask Set>
inline constexpr auto columns_in = hana::filter(every_column<N>, is_in<Set>{});

/// A board with queens in its upper rows. The state decides the result's type, so it has to be in
/// types. Hana's own way is to pass it as constants, but then each | and each `append` is more to
/// instantiate, and n = 8 takes over a gigabyte. On template arguments, arithmetic is just that.
template <int N, mask Columns = 0, mask Falling = 0, mask Rising = 0, int... Placed>
struct place {
    /// A tuple of all the ways to finish the board.
    static constexpr auto finished() {
        constexpr mask free = all_columns<N> & ~(Columns | Falling | Rising);
        if constexpr (sizeof...(Placed) == N) {
            return hana::make_basic_tuple(hana::make_basic_tuple(hana::int_c<Placed>...));
        } else if constexpr (free == 0) {
            return hana::make_basic_tuple();  // what chain would give, but sooner
        } else {
            return hana::chain(columns_in<N, free>, place{});
        }
    }

    /// The ways to finish it with the next queen in this column.
    template <int Column>
    constexpr auto operator()(hana::int_<Column> /*column*/) const {
        constexpr mask queen = mask{1} << Column;
        using next = place<N, Columns | queen, ((Falling | queen) << 1), ((Rising | queen) >> 1),
                           Placed..., Column>;
        return next::finished();
    }
};

/// Every position costs several instantiations, so search only half of the first row.
template <int N>
inline constexpr auto left_half = hana::chain(columns_in<N, all_columns<(N + 1) / 2>>, place<N>{});

/// Here constants become values.
template <int... Column>
constexpr board value_of(hana::basic_tuple<hana::int_<Column>...> /*placed*/) {
    return board::from_columns({Column...});
}

/// The other half are the mirror images.
template <int N>
constexpr void add_all(auto& add) {
    hana::for_each(left_half<N>, [&add](auto placed) {
        const board found = value_of(placed);
        add(found);
        if (2 * found.column_of(0) + 1 != N) {  // the middle column's search finds both images
            add(transformed(found, symmetry::mirror_left_right));
        }
    });
}

}  // namespace queens::detail::boost_hana

namespace queens::solvers {

/// For N = 1..8.
struct boost_hana {
    template <int N>
    static constexpr void solve(auto add) {
        detail::boost_hana::add_all<detail::up_to_8<N>()>(add);
    }
};

}  // namespace queens::solvers
