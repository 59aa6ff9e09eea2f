// Write square_at, which numbers a chessboard: 'a', '1' is 0, then 'b', '1' is 1, and 'h', '8' is
// 63. A square off the board must be a compile error, wherever the call is. Tutorial, section 8.
#include <type_traits>

// EDIT FROM HERE
static_assert(false, "TO DO: write square_at(char file, char rank), which gives an int");
// EDIT UP TO HERE

// So that no call can be left until run time:
consteval int square_at(char file, char rank);  // NOLINT(readability-redundant-declaration)

static_assert(square_at('a', '1') == 0 && square_at('e', '2') == 12 && square_at('h', '8') == 63);

// Whether the call compiles. You need not know how this works, and GCC 11 cannot ask.
#if __GNUC__ != 11
template <char File, char Rank>
concept compiles = requires { typename std::integral_constant<int, square_at(File, Rank)>; };

static_assert(!compiles<'i', '1'> && !compiles<'A', '1'> && !compiles<'a', '0'> &&
                  !compiles<'a', '9'>,
              "past any of the four edges, call a function that is not constexpr");
#endif
