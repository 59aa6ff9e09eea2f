// Ask a question of your own at compile time:
//
//     constexpr auto in_the_corner = [](board b) { return b.has_queen({0, 0}); };
//     constexpr auto cornered = filtered<solutions<8>, in_the_corner>;
//
// Shows: a reference as a template argument, which passes a table without copying it.
#pragma once

#include <array>
#include <cstddef>
#include <type_traits>

#include <queens/table_in_parts.hpp>

namespace queens {
namespace detail {

/// A filter is a search too. It is split, so a longer table leaves the predicate no less budget.
template <const auto& table, auto predicate>
struct filter {
    static constexpr std::size_t size = std::size(table);
    static constexpr std::size_t per_part = 128;
    static constexpr int parts = static_cast<int>((size + per_part - 1) / per_part);

    constexpr void operator()(int part, auto& add) const {
        const std::size_t start = static_cast<std::size_t>(part) * per_part;
        for (std::size_t i = start; i < start + per_part && i < size; ++i) {
            if (predicate(table[i])) {
                add(table[i]);
            }
        }
    }
};

}  // namespace detail

/// A std::array of exactly the items that the predicate keeps, in the table's order. The table is
/// any constant array with static storage. The predicate may be a function, but prefer a lambda:
/// two files that each have a function of the same name would share one table.
template <const auto& table, auto predicate>
inline constexpr auto filtered =
    table_in_parts<std::remove_cvref_t<decltype(table[0])>, detail::filter<table, predicate>::parts,
                   detail::filter<table, predicate>{}>;

}  // namespace queens
