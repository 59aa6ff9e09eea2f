// Numbers as people and their editors type them, at the prompt or as arguments.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace queens::cli {

/// The number, if the text is one whole number in 1..largest. A byte-order mark, blanks or a CR
/// around it, and a leading + or zeros are fine.
std::optional<int> parse_number(std::string_view text, int largest);

/// The complaint about text that parse_number refused as a size.
std::string not_a_size(std::string_view text, int largest);

}  // namespace queens::cli
