#include "number.hpp"

#include <charconv>
#include <cstddef>
#include <system_error>

#include "failure.hpp"

namespace queens::cli {
namespace {

std::string_view without_prefix(std::string_view text, std::string_view prefix) {
    return text.starts_with(prefix) ? text.substr(prefix.size()) : text;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    constexpr std::string_view blanks = " \t\r";
    text = without_prefix(text, byte_order_mark);
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) {
        return "";
    }
    return text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

}  // namespace

std::optional<int> parse_number(std::string_view text, int largest) {
    text = without_prefix(trimmed(text), "+");
    const char* const begin = text.data();
    const char* const end = begin + text.size();
    int number = 0;
    const auto [stop, error] = std::from_chars(begin, end, number);
    if (error != std::errc{} || stop != end || number < 1 || number > largest) {
        return std::nullopt;
    }
    return number;
}

std::string not_a_size(std::string_view text, int largest) {
    return "the size must be a whole number from 1 to " + std::to_string(largest) + ", not " +
           in_quotes(trimmed(text));
}

}  // namespace queens::cli
