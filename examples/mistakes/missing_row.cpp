// A row that is not given is filled with zeros, and a pointer of zero is null.
#include <array>
#include <string_view>

#ifndef CURED
constexpr std::array<const char*, 3> pieces = {"rook", "queen"};
#else
constexpr std::array pieces = {"rook", "queen"};
#endif

static_assert(!std::string_view(pieces.back()).empty());
