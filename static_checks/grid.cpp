// The grid that the program prints shows a board as it is.
#include <string_view>

#include <queens/board.hpp>
#include <queens/detail/text.hpp>

namespace queens::checks {

constexpr bool is_drawn_as(board queens, std::string_view grid) {
    const detail::text drawn = detail::text_of(queens);
    return std::string_view(drawn.data(), drawn.size()) == grid;
}

static_assert(is_drawn_as(board(0), ""));
static_assert(is_drawn_as(board::from_columns({0}), "Q\n"));
static_assert(is_drawn_as(board::from_columns({1, no_queen, 2}), "x Q x\nx x x\nx x Q\n"));

}  // namespace queens::checks
