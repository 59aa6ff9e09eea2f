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
namespace detail {

/// Not constexpr: its name is the error message.
inline void the_number_does_not_fit_the_type_of_the_table() {}

/// The number must convert back to itself. So would -1 from an unsigned, so its sign must stay too.
template <class Given, class T>
constexpr void must_fit(Given number, T stored) {
    if (static_cast<Given>(stored) != number || (stored > 0) != (number > 0)) {
        the_number_does_not_fit_the_type_of_the_table();
    }
}

/// Two kinds of integer. But a bool takes any number, and a byte any byte, so that text can go in.
template <class Given, class T>
concept may_not_fit =
    std::is_integral_v<Given> && std::is_integral_v<T> && !std::is_same_v<Given, T> &&
    !std::is_same_v<T, bool> && (sizeof(Given) + sizeof(T) > 2);

}  // namespace detail

// A call such as `count(3, emit)` in your search also looks in the namespace where that `emit` was
// written. So the functions here stand in structs, where it cannot take them for yours.
namespace detail::emits {

/// The first search: its `emit` is `tally`, which sees each item before it becomes a T.
template <class T>
struct items {
    static constexpr std::size_t count(auto search) {
        std::size_t found = 0;
        auto tally = [&found]<class Given = T>(const Given& item) {
            if constexpr (may_not_fit<Given, T>) {
                must_fit(item, static_cast<T>(item));
            }
            ++found;
        };
        search(tally);
        return found;
    }
};

/// The second search: its `emit` is `store`. A search that found nothing need not run again.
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

}  // namespace detail::emits

/// A std::array of exactly the items that `search(emit)` passes to `emit`, in that order.
/// Counting and filling are two constant evaluations, since a template argument is one of its own.
template <class T, auto search>
inline constexpr auto table_of =
    detail::emits::array_of<T, detail::emits::items<T>::count(search)>::fill(search);

// The rest is for a rare case: items that cannot start blank and be assigned later.
namespace detail::emits {

template <class T>
inline constexpr bool can_start_blank =
    std::is_default_constructible_v<T> && std::is_copy_assignable_v<T>;

/// The compiler takes this array_of in place of the first when the condition holds. The items wait
/// on the heap, which an evaluation may use if it frees all that it took.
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

}  // namespace detail::emits
}  // namespace queens

#endif
