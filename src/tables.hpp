// From a size known only at run time to the tables that the compiler made.
#pragma once

#include <span>

#include <queens/board.hpp>

namespace queens::cli {

inline constexpr int max_size = QUEENS_MAX_SIZE;
inline constexpr int max_domination_size = 8;

struct tables {
    std::span<const board> all;
    std::span<const board> distinct;
};

/// For a size in 1..max_size.
const tables& solution_tables(int size);

/// For a size in 1..max_domination_size.
const tables& domination_tables(int size);

}  // namespace queens::cli
