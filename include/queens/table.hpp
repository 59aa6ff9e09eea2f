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

// For table_of, `part...` stands for no argument at all. table_in_parts.hpp passes a number there.

/// The first search: its `emit` is `tally`.
template <class T>
constexpr std::size_t count(auto search, auto... part) {
    std::size_t found = 0;
    auto tally = [&found](const T&) { ++found; };
    search(part..., tally);
    return found;
}

/// The second search: its `emit` is `store`. A search that found nothing need not run again.
template <class T, std::size_t Size>
struct array_of {
    /// The tutorial's lambda written out, which costs GCC less.
    struct storer {
        T*& next;
        constexpr void operator()(const T& item) const { *next++ = item; }
    };

    static constexpr std::array<T, Size> fill(auto search, auto... part) {
        auto table = std::array<T, Size>();
        if constexpr (Size > 0) {
            T* next = table.data();
            auto store = storer{next};
            search(part..., store);
        }
        return table;
    }
};

}  // namespace detail

/// A std::array of exactly the items that `search(emit)` passes to `emit`, in that order.
/// Counting and filling are two constant evaluations, since a template argument is one of its own.
template <class T, auto search>
inline constexpr auto table_of = detail::array_of<T, detail::count<T>(search)>::fill(search);

// The rest is for a rare case: items that cannot start blank and be assigned later.
namespace detail {

template <class T>
inline constexpr bool can_start_blank =
    std::is_default_constructible_v<T> && std::is_copy_assignable_v<T>;

/// An array that is made with all its items at once. It is told its Size, because Clang 19 gets
/// sizeof...(Index) wrong for over 65,535 items.
template <class T, std::size_t Size, std::size_t... Index>
constexpr auto gather(const T* const* items, std::index_sequence<Index...>) {
    return std::array<T, Size>{T(*items[Index])...};
}

/// The compiler takes this array_of in place of the first when the condition holds. The items wait
/// on the heap, which an evaluation may use if it frees all that it took.
template <class T, std::size_t Size>
    requires(Size > 0 && !can_start_blank<T>)
struct array_of<T, Size> {
    static constexpr std::array<T, Size> fill(auto search, auto... part) {
        const T* copies[Size]{};
        const T** next = copies;
        auto store = [&next](const T& item) { *next++ = new T(item); };
        search(part..., store);
        auto table = detail::gather<T, Size>(copies, std::make_index_sequence<Size>{});
        for (const T* copy : copies) {
            delete copy;
        }
        return table;
    }
};

}  // namespace detail
}  // namespace queens

#endif
