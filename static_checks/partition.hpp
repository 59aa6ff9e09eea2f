// What it takes for a table of distinct boards to stand for a whole table.
#pragma once

#include <algorithm>

#include <queens/symmetry.hpp>

#include "vocabulary.hpp"

namespace queens::checks {

/// Each distinct board is the smallest of its class and they all differ, so their classes do not
/// overlap. Those lie inside the table, and their sizes add up to its size, so they cover it.
constexpr bool classes_partition(const auto& table, const auto& distinct) {
    bool holds = is_strictly_ascending(distinct);
    int covered = 0;
    for (const board smallest : distinct) {
        for_each_image(smallest, [&](board image, symmetry) {
            holds =
                holds && smallest <= image && std::binary_search(table.begin(), table.end(), image);
            ++covered;
        });
    }
    return holds && covered == std::ssize(table);
}

}  // namespace queens::checks
