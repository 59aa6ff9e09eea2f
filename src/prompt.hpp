// The dialogue.
#pragma once

#include "console.hpp"
#include "options.hpp"

namespace queens::cli {

/// Asks until a size in range comes. Throws io_failure if none does.
int ask_for_size(const options& chosen, const console& io);

}  // namespace queens::cli
