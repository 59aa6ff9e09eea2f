// A table from a search that is too long for one constant evaluation.
//
// A compiler gives each evaluation a budget of steps. So make a table of each part of the search,
// in evaluations of its own, and join the tables. No compiler flag is needed:
//
//     table_in_parts<T, 2, search>   is   join(table_of_part<T, search, 0>(),
//                                              table_of_part<T, search, 1>())
//
// This header needs only table.hpp and the standard library: copy the two. A mistake in a search
// may be reported once for each part; -Wfatal-errors stops at the first.
//
// Shows: pack expansion, the loop whose counter is a constant; and consteval.
#ifndef QUEENS_TABLE_IN_PARTS_HPP  // not #pragma once, which would let in a copy as well
#define QUEENS_TABLE_IN_PARTS_HPP

#include <array>
#include <cstddef>
#include <initializer_list>
#include <utility>

#include "table.hpp"

namespace queens {
namespace detail {

/// One part as a whole search. It is `mutable`, since the search's own () need not be const.
constexpr auto one_part(auto search, int part) {
    return [search, part](auto& add) mutable { search(part, add); };
}

/// Count, then fill, as table_of does.
template <class T, auto search, int Part>
consteval auto table_of_part() {
    constexpr auto part = detail::one_part(search, Part);
    return adders::array_of<T, adders::items<T>::count(part)>::fill(part);
}

/// A loop, since Clang 14 and 19 refuse a fold expression of over 256 operands.
constexpr std::size_t sum(std::initializer_list<std::size_t> sizes) {
    std::size_t total = 0;
    for (const std::size_t size : sizes) {
        total += size;
    }
    return total;
}

/// Like a std::span, it gives tables of all sizes one type. But reading it takes no calls.
template <class T>
struct slice {
    const T* items;
    std::size_t size;
};

/// The tables, one after another. Reading them out is one more search, whose count is known.
template <class T, std::size_t... Size>
constexpr auto join(const std::array<T, Size>&... tables) {
    const std::initializer_list<slice<T>> slices = {{tables.data(), Size}...};
    auto read_out = [&slices](auto add) {
        for (const slice<T> part : slices) {
            const T* item = part.items;
            const T* const end = item + part.size;
            while (item != end) {
                add(*item++);
            }
        }
    };
    return adders::array_of<T, sum({Size...})>::fill(read_out);
}

/// Each consteval call is an evaluation of its own because it stands in this function's body: in
/// the initialiser below, all would share one. A variable for each part would do as well, but an
/// unoptimised program might then hold all the parts beside the whole.
template <class T, int Parts, auto search, int... Part>
constexpr auto search_each_part(std::integer_sequence<int, Part...> /*parts*/) {
    static_assert(Parts >= 0, "queens: the number of parts is negative");
    return detail::join<T>(table_of_part<T, search, Part>()...);
}

}  // namespace detail

/// A std::array of all that `search(part, add)` adds, for each part from 0 to Parts - 1 in turn.
template <class T, int Parts, auto search>
inline constexpr auto table_in_parts = detail::search_each_part<T, Parts, search>(
    std::make_integer_sequence<int, (Parts < 0 ? 0 : Parts)>{});

}  // namespace queens

#endif
