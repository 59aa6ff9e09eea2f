// Write a literal that the compiler checks. "a8"_square is row 0, column 0, and "h1"_square is row
// 7, column 7. Any other length, file or rank must not compile: call no_such_square(), or throw.
// Two traps: `text` is no constant, so static_assert cannot test it; std::isdigit is not constexpr.
//
// Edit only between the two EDIT lines. You are done when this prints nothing:
//     c++ -std=c++20 -Iinclude -Wfatal-errors -fsyntax-only exercises/6_consteval.cpp
#include <cstddef>
#include <type_traits>

#include <queens/square.hpp>

void no_such_square();

// EDIT FROM HERE
consteval queens::square operator""_square(const char* text, std::size_t length) { return {0, 0}; }
// EDIT UP TO HERE

template <char... Letter>
constexpr char text_of[] = {Letter..., '\0'};

/// Only a constant can be a template argument, and in a concept a bad one is false, not an error.
template <char... Letter>
concept compiles = requires {
    typename std::integral_constant<
        int, operator""_square(text_of<Letter...>, sizeof...(Letter)).row>;
};

constexpr int number_of(queens::square at) { return 8 * at.row + at.column; }

static_assert(number_of("a8"_square) == 0 && number_of("e2"_square) == 52 &&
                  number_of("h1"_square) == 63,
              "TO DO: the letter gives the column, and the digit gives the row, from the bottom");
#if defined(__clang__) || \
    __GNUC__ != 11  // GCC 11 makes a failed consteval call an error even there
static_assert(compiles<'a', '1'> && !compiles<'i', '1'> && !compiles<'A', '1'> &&
                  !compiles<'a', '0'> && !compiles<'a', '9'> && !compiles<'a'> &&
                  !compiles<'a', '1', '0'>,
              "TO DO: refuse all but a letter from a to h and then a digit from 1 to 8");
#endif
