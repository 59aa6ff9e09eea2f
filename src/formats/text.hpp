// The layout that the three text formats share.
#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "listing.hpp"

namespace queens::cli {

/// Prints the headline, the blocks and the total, with an empty line between one and the next.
/// A block is whole lines.
void print_text(const listing& shown, const std::vector<std::string>& blocks, std::ostream& out);

}  // namespace queens::cli
