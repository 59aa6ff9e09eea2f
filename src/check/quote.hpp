// A place in the text, as a verdict shows it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "input/typed_text.hpp"

namespace queens::check {

/// The line's number, and its text from not far before the offset.
inline std::string line_at(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::size_t start = before.rfind('\n') + 1;
    const std::string_view rest = text.substr(offset - start > 24 ? offset : start);
    return "line " + std::to_string(std::count(before.begin(), before.end(), '\n') + 1) + ", " +
           cli::in_quotes(cli::trimmed(rest.substr(0, rest.find('\n'))));
}

}  // namespace queens::check
