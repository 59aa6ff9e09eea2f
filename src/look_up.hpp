// From a query to its boards and numbers. The rest of the program only puts them into words.
//
// Shows: one constexpr function, called twice over. The program calls it with what the user typed,
// and static_checks/listings.cpp with everything that a user could type.
#pragma once

#include <cstddef>
#include <span>

#include <queens/board.hpp>

#include "board_class.hpp"
#include "query.hpp"
#include "tables.hpp"

namespace queens::cli {

struct answer {
    std::span<const board> table;  // what is listed, unless a class was asked for
    board_class images;            // what is listed if one was. Empty if there is no such class
    std::size_t total = 0;         // the number in the last line, and of --count
    std::size_t shown = 0;         // how many boards are printed
    int fewest_queens = 0;         // the number in the first line of --dominate

    [[nodiscard]] constexpr std::span<const board> boards() const {
        return table.empty() ? std::span(images.boards.data(), shown) : table.first(shown);
    }
};

/// --dominate alone shows one board as an example, and no total.
constexpr bool is_one_example(const query& asked) {
    return asked.dominate && !asked.all && !asked.distinct && asked.class_number == 0;
}

/// With --first, the search is shown up to its first solution.
constexpr answer look_up_steps(std::span<const board> steps, bool first) {
    std::size_t shown = 0;
    for (const board position : steps) {
        ++shown;
        if (first && position.queen_count() == position.size()) {
            break;
        }
    }
    return {.table = steps, .images = {}, .total = steps.size(), .shown = shown};
}

/// The size is in 1..asked.largest_size().
constexpr answer look_up(const query& asked) {
    const auto index = static_cast<std::size_t>(asked.size - 1);
    if (asked.steps) {
        return look_up_steps(steps_by_size[index], asked.first);
    }
    const tables& sized = asked.dominate ? domination_by_size[index] : solutions_by_size[index];

    answer found;
    if (asked.class_number == 0) {
        found.table = asked.distinct ? sized.distinct : sized.all;
        found.total = found.table.size();
    } else if (asked.class_number <= std::ssize(sized.distinct)) {
        found.images = class_of(sized.distinct[static_cast<std::size_t>(asked.class_number - 1)]);
        found.total = found.images.size;
    }
    found.shown = (asked.first || is_one_example(asked)) && found.total != 0 ? 1 : found.total;
    if (asked.dominate) {
        found.fewest_queens = sized.all.front().queen_count();
    }
    return found;
}

}  // namespace queens::cli
