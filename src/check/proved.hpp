// A reading's boards, held against the proved table.
#pragma once

#include <cstdint>
#include <optional>
#include <set>

#include "reading.hpp"
#include "verdict.hpp"

namespace queens::check {

/// Boards in the form of drawing::queens.
using board_set = std::set<std::uint64_t>;

const board_set& proved_solutions(int size);

board_set solutions_in(const reading& read, int size);

inline bool is_enough(const board_set& solutions, task asked) {
    return solutions.size() >= (asked.first ? 1 : proved_solutions(asked.size).size());
}

bool is_unfinished(const drawing& drawn, int size);

/// The first board that is no solution, whether or not it was meant as one.
std::optional<drawing> first_bad_board(const reading& read, int size);

/// The first board that is surely wrong: a bad one that is meant as an answer, or a repeat.
std::optional<drawing> first_fault(const reading& read, task asked);

}  // namespace queens::check
