// A reading's boards, held against the proved table.
#pragma once

#include "reading.hpp"
#include "verdict.hpp"

namespace queens::check {

const board_set& proved_solutions(int size);

inline bool is_enough(const board_set& solutions, task asked) {
    return solutions.size() >= (asked.first ? 1 : proved_solutions(asked.size).size());
}

bool is_unfinished(const drawing& drawn, int size);

/// Sets the reading's `solutions`, `bad_board` and `fault`.
void hold_against_the_table(reading& read, task asked);

}  // namespace queens::check
