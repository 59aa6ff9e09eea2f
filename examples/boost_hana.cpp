// The same steps as types.cpp takes, in Boost.Hana. docs/hana.md explains each.
#include <iostream>

#include <queens/queens.hpp>
#include <queens/solvers/glaisher.hpp>

// One by one, since the whole <boost/hana.hpp> of Boost 1.74 does not compile with libc++.
#include <boost/hana/append.hpp>
#include <boost/hana/chain.hpp>
#include <boost/hana/contains.hpp>
#include <boost/hana/equal.hpp>
#include <boost/hana/filter.hpp>
#include <boost/hana/first.hpp>
#include <boost/hana/for_each.hpp>
#include <boost/hana/integral_constant.hpp>
#include <boost/hana/minus.hpp>
#include <boost/hana/not.hpp>
#include <boost/hana/pair.hpp>
#include <boost/hana/second.hpp>
#include <boost/hana/transform.hpp>
#include <boost/hana/tuple.hpp>

namespace hana = boost::hana;

// 1. A number as an object, and a function as a function
constexpr auto mirrored = [](auto column) { return hana::int_c<3> - column; };

constexpr hana::int_<2> two = mirrored(hana::int_c<1>);

// 2. A tuple for a pack
constexpr auto two_queens = hana::tuple_c<int, 1, 3>;

static_assert(hana::append(two_queens, hana::int_c<0>) == hana::tuple_c<int, 1, 3, 0>);
static_assert(hana::transform(two_queens, mirrored) == hana::make_tuple(two, hana::int_c<0>));

// 3. Algorithms for patterns and folds
constexpr auto unused_columns = [](auto placed) {
    const auto is_unused = [placed](auto column) { return !hana::contains(placed, column); };
    return hana::filter(hana::tuple_c<int, 0, 1, 2, 3>, is_unused);
};

static_assert(unused_columns(two_queens) == hana::tuple_c<int, 0, 2>);

// 4. chain
constexpr auto one_row_on = [](auto placed) {
    return hana::transform(unused_columns(placed),
                           [placed](auto column) { return hana::append(placed, column); });
};

static_assert(hana::chain(one_row_on(two_queens), one_row_on) ==
              hana::make_tuple(hana::tuple_c<int, 1, 3, 0, 2>, hana::tuple_c<int, 1, 3, 2, 0>));

// 6. Tuples of different types
constexpr auto solvers = hana::make_tuple(hana::make_pair("bitboard", queens::solvers::bitboard{}),
                                          hana::make_pair("glaisher", queens::solvers::glaisher{}));

int main() {
    hana::for_each(solvers, [](auto named) {
        auto solver = hana::second(named);
        std::cout << hana::first(named) << ' '
                  << queens::solution_count<6, decltype(solver)> << '\n';
    });
}
