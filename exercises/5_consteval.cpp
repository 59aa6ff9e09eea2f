// Write square_at, which numbers a chessboard: 'a', '1' is 0, then 'b', '1' is 1, and 'h', '8' is
// 63. A square off the board must be a compile error, wherever the call is: to refuse one, call a
// function that is not constexpr. Tutorial, section 8.
// It is done when the 11 checks below the EDIT lines pass.
#include <type_traits>

// EDIT FROM HERE
static_assert(false, "TO DO: in place of this check, write square_at(char file, char rank)");
// EDIT UP TO HERE

static_assert(square_at('a', '1') == 0, "a1 is square 0");
static_assert(square_at('b', '1') == 1, "b1 is square 1");
static_assert(square_at('e', '2') == 12, "e2 is square 12: the whole of rank 1 comes before it");
static_assert(square_at('h', '8') == 63, "h8 is square 63");

// You need not know how the rest works. It finds the function's type, and asks whether it has an
// address that a program could call. Then it asks whether a call compiles.
using for_two_chars = decltype(square_at('a', '1')) (*)(char, char);

template <class Result, class... Parameter>
auto type_of(int, Result (*function)(Parameter...)) -> decltype(function);
auto type_of(int, for_two_chars function) -> decltype(function);

template <class Int>
concept has_a_type = requires(Int any) { type_of(any, square_at); };

template <class Pointer>
consteval Pointer address() {
    return square_at;
}

template <class Pointer>
concept runs_at_run_time = requires {
    typename std::integral_constant<Pointer, square_at>;
    typename std::integral_constant<Pointer, address<Pointer>()>;
};

static_assert(has_a_type<int>, "square_at must be a function whose parameters are two chars");
static_assert(!runs_at_run_time<decltype(type_of(0, square_at))>,
              "square_at must be consteval, so that no call can be left until run time");

#if __GNUC__ == 11  // for which a bad consteval call is an error even in a concept
consteval bool is_constant(char file, char rank) {
    return __builtin_constant_p(square_at(file, rank));
}

template <char File, char Rank>
concept compiles = is_constant(File, Rank);
#else
template <char File, char Rank>
concept compiles = requires { typename std::bool_constant<(square_at(File, Rank), true)>; };
#endif

static_assert(!compiles<'A', '1'>, "a file before 'a', such as 'A', must not compile");
static_assert(!compiles<'a' - 1, '2'>, "the file just before 'a' must not compile, on any rank");
static_assert(!compiles<'i', '1'>, "file 'i' is off the board, so it must not compile");
static_assert(!compiles<'a', '0'>, "rank '0' is off the board, so it must not compile");
static_assert(!compiles<'a', '9'>, "rank '9' is off the board, so it must not compile");

int main() {}  // for an online compiler, which links and runs the file
