// From a search to a table: count, then fill.
//
// The size of a std::array is part of its type, so it has to be known before the array is made, and
// only the search knows it. So the search runs twice: `count` finds the size, `fill` makes the
// array, and `table_of` is the one line that does both.
//
// This header needs only the standard library: copy it, and make tables of your own. If one fails,
// -Wfatal-errors keeps the message short.
//
// Shows: a variable template, and a lambda as a template argument. A function's argument is never
// a constant, even in a constexpr function. A template's argument is, so it can size an array.
#ifndef QUEENS_TABLE_HPP  // not #pragma once, which would let in a copy as well
#define QUEENS_TABLE_HPP

#ifndef __cpp_concepts
#error "queens needs C++20: compile with -std=c++20, or /std:c++20 for Visual Studio"
#endif

#include <array>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace queens {

// A call such as `count(3, add)` in your search also looks in the namespace where that `add` was
// written. So the functions here stand in structs, where it cannot take them for yours.
namespace detail::adders {

/// The first search: its `add` is `tally`.
template <class T>
struct items {
    static constexpr std::size_t count(auto search) {
        std::size_t found = 0;
        auto tally = [&found](const T&) { ++found; };
        search(tally);
        return found;
    }
};

/// The second search: its `add` is `store`. A search that found nothing need not run again.
template <class T, std::size_t Size>
struct array_of {
    static constexpr std::array<T, Size> fill(auto search) {
        auto table = std::array<T, Size>();
        if constexpr (Size > 0) {
            T* next = table.data();
            auto store = [&next](const T& item) { *next++ = item; };
            search(store);
        }
        return table;
    }
};

}  // namespace detail::adders

/// A std::array of exactly the items that `search(add)` passes to `add`, in that order.
/// Counting and filling are two constant evaluations, since a template argument is one of its own.
template <class T, auto search>
inline constexpr auto table_of =
    detail::adders::array_of<T, detail::adders::items<T>::count(search)>::fill(search);

// That is the whole idea. The rest is two special cases, which you can skip.
namespace detail::adders {

// 1. Tables of integers. C++ would store 435 in a byte as 179, or 0.29 * 100 in an int as 28, and
// say nothing. So counting checks each number too.

/// A bool is left out, since it takes any number. Here and below, `const` stands on both sides of
/// is_same_v so that it does not matter whether T is const.
template <class T>
concept is_integer = std::is_integral_v<T> && !std::is_same_v<const T, const bool>;

/// A char or a char8_t. That is written as "the type of u8'a'", since -fno-char8_t takes its name.
template <class T>
concept is_letter =
    std::is_same_v<const T, const char> || std::is_same_v<const T, const decltype(u8'a')>;

/// A letter goes to and from any type of one byte, whatever its sign.
template <class Given, class T>
concept is_text = sizeof(Given) == 1 && sizeof(T) == 1 && (is_letter<Given> || is_letter<T>);

/// An integer, a floating-point number or an enum that is no T, but would become one.
template <class Given, class T>
concept is_another_number =
    (std::is_arithmetic_v<Given> || std::is_enum_v<Given>) &&
    !std::is_same_v<const Given, const T> && std::is_convertible_v<Given, T>;

/// What becomes of a number in a T. As the statements of a function, these steps would each cost
/// some of Clang's budget.
template <class Given, class T>
struct conversion {
    using number = std::common_type_t<Given, int>;  // what it is in a sum, even if it is an enum

    number given;
    T stored = static_cast<T>(given);
    bool comes_back = static_cast<number>(stored) == given;
    bool keeps_its_sign = (stored > 0) == (given > 0);  // -1 comes back even from an unsigned
    bool fits = comes_back && keeps_its_sign;
};

/// Not constexpr: its name is the error message. Compilers quote its call and the next line, so the
/// comments there have the cures.
inline void the_number_does_not_fit_the_type_of_the_table() {}  // rounded is in docs/at_work.md

/// The compiler takes this `items` in place of the first when the condition holds.
template <class T>
    requires is_integer<T>
struct items<T> {
    /// As `tally` above, with a second () that sees a number before it becomes a T.
    struct checker {
        std::size_t& found;

        constexpr void operator()(const T& /*item*/) const { ++found; }

        template <class Given>
            requires(is_another_number<Given, T> && !is_text<Given, T>)
        constexpr void operator()(Given number) const {
            if (!conversion<Given, T>{number}.fits) {
                the_number_does_not_fit_the_type_of_the_table();  // use rounded<T>(x), or widen T
            }
            ++found;
        }
    };

    static constexpr std::size_t count(auto search) {
        std::size_t found = 0;
        auto tally = checker{found};
        search(tally);
        return found;
    }
};

// 2. Items that cannot start blank and be assigned later.

template <class T>
inline constexpr bool can_start_blank =
    std::is_default_constructible_v<T> && std::is_copy_assignable_v<T>;

/// These wait on the heap, which an evaluation may use if it frees all that it took.
template <class T, std::size_t Size>
    requires(Size > 0 && !can_start_blank<T>)
struct array_of<T, Size> {
    /// All the items at once. It says Size, because Clang gets sizeof...(Index) wrong for a long
    /// pack: Clang 19 from 65,536 items, and Clang 22 from 32,768.
    template <std::size_t... Index>
    static constexpr auto gather(const T* const* copies, std::index_sequence<Index...>) {
        return std::array<T, Size>{T(*copies[Index])...};
    }

    static constexpr std::array<T, Size> fill(auto search) {
        const T* copies[Size]{};
        const T** next = copies;
        auto store = [&next](const T& item) { *next++ = new T(item); };
        search(store);
        auto table = gather(copies, std::make_index_sequence<Size>{});
        for (const T* copy : copies) {
            delete copy;
        }
        return table;
    }
};

}  // namespace detail::adders
}  // namespace queens

#endif
