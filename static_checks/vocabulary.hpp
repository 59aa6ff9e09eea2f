// The words in which the checks are written. They use none of the library, which they judge.
#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>
#include <utility>

namespace queens::checks {

/// Instantiates `[]<int N> { ... }` for each size, which sets off the static_asserts inside it.
/// Each of those is an evaluation of its own, and a failure names N.
template <int First, int Last>
constexpr bool for_sizes(auto check) {
    check.template operator()<First>();
    if constexpr (First < Last) {
        for_sizes<First + 1, Last>(check);
    }
    return true;
}

inline constexpr std::size_t per_part = 16;

constexpr std::size_t sum_from(std::size_t start, std::size_t end, auto measure) {
    std::size_t sum = 0;
    for (std::size_t index = start; index < start + per_part && index < end; ++index) {
        sum += measure(index);
    }
    return sum;
}

template <std::size_t End, auto measure, std::size_t Part>
inline constexpr std::size_t sum_of_part = sum_from(Part * per_part, End, measure);

template <std::size_t End, auto measure, std::size_t... Part>
constexpr std::size_t sum_of_parts(std::index_sequence<Part...>) {
    std::size_t sum = 0;
    for (const std::size_t part : {sum_of_part<End, measure, Part>...}) {
        sum += part;
    }
    return sum;
}

/// The sum of `measure(index)` for each index below End, in parts: a large table is too much for
/// one evaluation.
template <std::size_t End, auto measure>
inline constexpr std::size_t sum_below =
    sum_of_parts<End, measure>(std::make_index_sequence<End / per_part + 1>{});

template <std::size_t End, auto predicate>
inline constexpr bool all_below = sum_below<End, predicate> == End;

template <const auto& table, auto predicate>
constexpr bool holds_at(std::size_t index) {
    return predicate(table[index]);
}

template <const auto& table, auto predicate>
inline constexpr bool all_of = all_below<std::size(table), holds_at<table, predicate>>;

constexpr bool is_strictly_ascending(const auto& table) {
    for (std::size_t i = 1; i < table.size(); ++i) {
        if (!(table[i - 1] < table[i])) {
            return false;
        }
    }
    return true;
}

/// A binary search, in an ascending table.
constexpr bool contains(const auto& table, const auto& item) {
    const auto* first = table.data();
    for (std::size_t size = table.size(); size > 1; size -= size / 2) {
        first += item < first[size / 2] ? 0 : size / 2;
    }
    return !table.empty() && *first == item;
}

}  // namespace queens::checks
