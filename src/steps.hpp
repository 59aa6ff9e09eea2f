// What a picture says about one position of the search.
#pragma once

#include <string>

#include <queens/board.hpp>
#include <queens/square.hpp>

namespace queens::cli {

enum class step { none, onward, dead_end, solution };  // none: the board is not a step

/// Whether a queen attacks the square, or stands on it.
bool is_attacked(board position, square at);

step kind_of(board position);

/// What follows a step's number in its label, if anything.
std::string remark_on(board position, board previous);

}  // namespace queens::cli
