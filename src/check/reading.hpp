// What a notation makes of the text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <queens/square.hpp>

#include "words.hpp"

namespace queens::check {

/// A board as it was printed, or a piece of one: a row, or one queen. Unlike a queens::board, it
/// may have two queens in a row.
struct drawing {
    std::uint64_t queens;  // a bit for each square
    spot where;
    std::size_t end;  // the offset after it
};

inline std::uint64_t bit_of(square at) { return std::uint64_t{1} << (8 * at.row + at.column); }

/// Boards in the form of drawing::queens.
using board_set = std::set<std::uint64_t>;

enum class family { grids, lists, squares };

struct reading {
    reading(family of, std::string name) : kind(of), notation(std::move(name)) {}

    void does_not_fit(spot where);

    family kind;
    std::string notation;
    std::vector<drawing> boards;
    std::size_t explained = 0;   // how many of the text's marks or numbers speak for this notation
    std::optional<spot> misfit;  // the first place that looks like it, and does not fit it
    bool may_be_moves = false;   // a board was put together from queens on several lines
    bool has_rows = false;       // a grid shows where its rows end, as #--------------# does not

    /// The first list that is a row of a grid, such as 0 1 0 0, and so no board. It is not a
    /// misfit, since it leaves the other lists as they were printed.
    std::optional<spot> grid_row;

    // What the proved table says of its boards.
    board_set solutions;
    std::optional<drawing> bad_board;  // the first that is no solution, meant as one or not
    std::optional<drawing> fault;      // the first that is bad and meant as an answer, or repeated
};

enum class piece_kind { row, queen };

/// Adds a board for every `size` pieces. They must stand on one line, or evenly on close lines.
void join_pieces(reading& read, std::span<const drawing> pieces, piece_kind kind, int size);

// The notations. Each gives a reading for each of its kinds, such as from 0 and from 1.
std::vector<reading> read_grids(std::string_view text, int size);
std::vector<reading> read_lists(std::string_view text, int size);
std::vector<reading> read_squares(std::string_view text, int size);

}  // namespace queens::check
