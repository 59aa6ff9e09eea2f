// A place in the text, as a verdict shows it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace queens::check {

/// The line's number, and up to `longest` characters of its text from not far before the offset.
/// Controls and bytes that are not UTF-8 are shown as \xNN, so a quote cannot steer a terminal.
std::string line_at(std::string_view text, std::size_t offset, std::size_t longest = 40);

/// For a view of a number in the text. Only its sentence says what it is, so more is quoted.
std::string line_with(std::string_view text, std::string_view part);

}  // namespace queens::check
