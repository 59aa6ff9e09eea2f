// The whole of queens-check, as a function of its arguments and streams.
#pragma once

#include <iosfwd>
#include <span>
#include <string_view>

namespace queens::check {

/// Returns the exit status: 0 right, 1 wrong, 2 could not judge.
int run(std::span<const std::string_view> arguments, std::istream& in, std::ostream& out,
        std::ostream& err);

}  // namespace queens::check
