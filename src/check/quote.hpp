// A place in the text, as a verdict shows it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "input/typed_text.hpp"
#include "words.hpp"

namespace queens::check {

/// The line's number, and up to `longest` bytes of its text from not far before the offset.
inline std::string line_at(std::string_view text, std::size_t offset, std::size_t longest = 40) {
    const std::string_view before = text.substr(0, offset);
    const std::size_t start = before.rfind('\n') + 1;
    const std::string_view rest = text.substr(offset - start > longest - 16 ? offset : start);
    return "line " + std::to_string(std::count(before.begin(), before.end(), '\n') + 1) + ", " +
           cli::in_quotes(cli::trimmed(rest.substr(0, rest.find('\n'))), longest);
}

/// For a view of a number in the text. Only its sentence says what it is, so more is quoted.
inline std::string line_with(std::string_view text, std::string_view part) {
    return line_at(text, offset_of(part, text), 120);
}

}  // namespace queens::check
