// The words in which the checks are written.
#pragma once

#include <cstddef>

#include <queens/filtered.hpp>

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

/// By way of `filtered`, which splits the work: a large table is too much for one evaluation.
template <const auto& table, auto predicate>
inline constexpr bool all_of = filtered<table, predicate>.size() == table.size();

constexpr bool is_strictly_ascending(const auto& table) {
    for (std::size_t i = 1; i < table.size(); ++i) {
        if (!(table[i - 1] < table[i])) {
            return false;
        }
    }
    return true;
}

}  // namespace queens::checks
