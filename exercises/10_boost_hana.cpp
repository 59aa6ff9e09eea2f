// Use a Hana algorithm: keep the boards whose first queen is on the left half of a 4 x 4 board.
// hana::front gives a tuple's first item. The trap: the answer decides the result's type, so it has
// to be a constant. Compare with hana::int_c<2>, for a comparison with 2 is a mere bool.
//
// Edit only between the two EDIT lines. You are done when this prints nothing:
//     c++ -std=c++20 -Iinclude -Wfatal-errors -fsyntax-only exercises/10_boost_hana.cpp
#include <boost/hana/at.hpp>
#include <boost/hana/equal.hpp>
#include <boost/hana/filter.hpp>
#include <boost/hana/front.hpp>
#include <boost/hana/greater.hpp>
#include <boost/hana/greater_equal.hpp>
#include <boost/hana/integral_constant.hpp>
#include <boost/hana/less.hpp>
#include <boost/hana/less_equal.hpp>
#include <boost/hana/not.hpp>
#include <boost/hana/remove_if.hpp>
#include <boost/hana/tuple.hpp>
#include <boost/hana/value.hpp>

namespace hana = boost::hana;

// EDIT FROM HERE
constexpr auto on_the_left(auto boards) { return boards; }
// EDIT UP TO HERE

constexpr auto one = hana::tuple_c<int, 1, 3, 0, 2>;
constexpr auto other = hana::tuple_c<int, 2, 0, 3, 1>;
constexpr auto begun = hana::tuple_c<int, 0, 2>;

static_assert(hana::equal(on_the_left(hana::make_tuple(other, one, other, begun)),
                          hana::make_tuple(one, begun)),
              "TO DO: call hana::filter with a lambda that takes `auto board`");
