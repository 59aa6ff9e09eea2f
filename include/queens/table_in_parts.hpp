// A table from a search that is too long for one constant evaluation.
//
// A compiler gives each evaluation a budget of steps. So make a table of each part of the search,
// in evaluations of its own, and join the tables. No compiler flag is needed. This header needs
// only table.hpp and the standard library: copy the two. A mistake in a search may be reported once
// for each part; -Wfatal-errors stops at the first.
//
// Shows: pack expansion, the loop whose counter is a constant; and consteval.
#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>
#include <utility>

#include "table.hpp"

namespace queens {
namespace detail {

/// One part of a split search, as a search of its own. `add` is `emit`, which in Qt is a macro.
template <auto search>
struct part_of {
    int part;

    constexpr void operator()(auto& add) const {
        auto copy = search;  // a template argument is const, and the search's () may not be
        copy(part, add);
    }
};

/// What table_of gives. A call to a consteval function has a budget of its own, as a variable has,
/// but no storage: so not even an unoptimised program holds the parts beside the whole.
template <class T, auto search>
consteval auto table_now() {
    return filler<T, detail::count<T>(search)>::fill(search);
}

/// A loop, since Clang 14 and 19 refuse a fold expression of over 256 operands.
constexpr std::size_t sum(std::initializer_list<std::size_t> sizes) {
    std::size_t total = 0;
    for (const std::size_t size : sizes) {
        total += size;
    }
    return total;
}

/// Tables of different sizes are different types. Their slices are not, so a loop can take them.
template <class T>
struct slice {
    const T* items;
    std::size_t size;
};

template <class T, std::size_t... Size>
constexpr auto join(const std::array<T, Size>&... tables) {
    const std::initializer_list<slice<T>> slices = {{tables.data(), Size}...};
    return filler<T, sum({Size...})>::fill([&slices](auto& add) {
        for (const slice<T>& part : slices) {
            for (std::size_t i = 0; i < part.size; ++i) {
                add(part.items[i]);
            }
        }
    });
}

template <class T, auto search, int... Part>
constexpr auto join_parts(std::integer_sequence<int, Part...> /*parts*/) {
    return detail::join<T>(table_now<T, part_of<search>{Part}>()...);
}

}  // namespace detail

/// A std::array of all that `search(part, emit)` emits, for each part from 0 to Parts - 1 in turn.
template <class T, int Parts, auto search>
inline constexpr auto table_in_parts =
    detail::join_parts<T, search>(std::make_integer_sequence<int, Parts>{});

}  // namespace queens
