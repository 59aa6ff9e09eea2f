// A set of columns, or of squares, as the bits of one number. solvers/bitboard.hpp shows the idea.
#pragma once

#include <cstdint>

namespace queens::detail {

using mask = std::uint64_t;

/// The set of all the columns of a board of this size.
template <int Size>
inline constexpr mask all_columns = (mask{1} << Size) - 1;

static_assert(all_columns<4> == 0b1111);

}  // namespace queens::detail
