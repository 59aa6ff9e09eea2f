// The whole program, as a function of its arguments and streams.
#pragma once

#include <span>
#include <string_view>

#include "system/console.hpp"

namespace queens::cli {

/// Returns the exit status.
int run(std::span<const std::string_view> arguments, const console& io);

}  // namespace queens::cli
