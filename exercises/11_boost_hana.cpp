// Keep the boards whose first queen is on the left half of a 4 x 4 board. hana::filter does that,
// and hana::front gives a tuple's first item. The answer decides the result's type, so it has to be
// a constant: compare with hana::int_c<2>, because a comparison with 2 is a mere bool.
// Hana, sections 1 to 3.
// It is done when the check below the EDIT lines passes.

// NOLINTNEXTLINE(bugprone-reserved-identifier): with libc++, an older Boost needs this
#define _LIBCPP_ENABLE_CXX20_REMOVED_TYPE_TRAITS
#include <boost/hana.hpp>

namespace hana = boost::hana;

// EDIT FROM HERE
constexpr auto on_the_left(auto boards) { return boards; }
// EDIT UP TO HERE

template <int First>
static constexpr auto from = hana::tuple_c<int, First, 1>;

static_assert(on_the_left(hana::make_tuple(from<2>, from<1>, from<3>, from<0>, from<1>)) ==
                  hana::make_tuple(from<1>, from<0>, from<1>),
              "TO DO: just the boards that start in column 0 or 1 must be kept, in their order");

int main() {}  // for an online compiler, which links and runs the file
