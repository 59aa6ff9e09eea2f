// From a query to its boards and numbers. Nothing is searched: the size is an index into the tables
// that the compiler made. The rest of the program only puts the answer into words.
//
// Shows: one constexpr function, called twice over. The program calls it with what the user typed,
// and static_checks/listings.cpp with everything that a user could type.
#pragma once

#include <cstddef>
#include <span>

#include <queens/board.hpp>

#include "classes.hpp"
#include "query.hpp"
#include "tables.hpp"

namespace queens::cli {

struct answer {
    mode listed = mode::every;
    board_class images;            // what mode::one_class lists. Empty if there is no such class
    std::span<const board> table;  // what every other mode lists
    std::size_t total = 0;         // the number in the last line, and of --count
    std::size_t shown = 0;         // how many boards are printed
    int fewest_queens = 0;         // the number in the first line of --dominate

    [[nodiscard]] constexpr std::span<const board> boards() const {
        return {listed == mode::one_class ? images.boards.data() : table.data(), shown};
    }
};

/// With --first, the search is shown up to its first solution.
constexpr answer look_up_steps(std::span<const board> steps, bool first) {
    std::size_t shown = 0;
    for (const board position : steps) {
        ++shown;
        if (first && position.queen_count() == position.size()) {
            break;
        }
    }
    return {
        .listed = mode::steps, .images = {}, .table = steps, .total = steps.size(), .shown = shown};
}

/// The size is in 1..asked.largest_size().
constexpr answer look_up(const query& asked) {
    const auto index = static_cast<std::size_t>(asked.size - 1);
    answer found;
    found.listed = mode_of(asked);
    if (found.listed == mode::steps) {
        return look_up_steps(steps_by_size[index], asked.first);
    }
    const tables& sized = asked.dominate ? domination_by_size[index] : solutions_by_size[index];
    if (found.listed != mode::one_class) {
        found.table = found.listed == mode::distinct ? sized.distinct : sized.all;
        found.total = found.table.size();
    } else if (asked.class_number <= std::ssize(sized.distinct)) {
        found.images = class_of(sized.distinct[static_cast<std::size_t>(asked.class_number - 1)]);
        found.total = found.images.size;
    }
    const bool only_one = asked.first || found.listed == mode::example;
    found.shown = only_one && found.total != 0 ? 1 : found.total;
    if (asked.dominate) {
        found.fewest_queens = sized.all.front().queen_count();
    }
    return found;
}

}  // namespace queens::cli
