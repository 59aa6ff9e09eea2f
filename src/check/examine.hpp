// One reading, held against the proved table.
#pragma once

#include <cstddef>
#include <cstdint>
#include <set>
#include <string_view>

#include "reading.hpp"
#include "verdict.hpp"

namespace queens::check {

/// Boards in the form of drawing::queens.
using board_set = std::set<std::uint64_t>;

const board_set& proved_solutions(int size);

inline std::size_t solutions_needed(task asked) {
    return asked.first ? 1 : proved_solutions(asked.size).size();
}

/// The reading has a board or a misfit.
verdict examine(std::string_view text, const reading& read, task asked);

}  // namespace queens::check
