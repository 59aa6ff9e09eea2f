// Text as people and their editors type it: read as a number, or quoted back in a complaint.
#pragma once

#include <charconv>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace queens::cli {

inline std::string_view without_prefix(std::string_view text, std::string_view prefix) {
    return text.starts_with(prefix) ? text.substr(prefix.size()) : text;
}

inline std::string_view trimmed(std::string_view text) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    constexpr std::string_view blanks = " \t\r";
    text = without_prefix(text, byte_order_mark);
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) {
        return "";
    }
    return text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

/// The number, if the text is one whole number in 1..largest. A byte-order mark, blanks or a CR
/// around it, and a leading + or zeros are fine.
inline std::optional<int> parse_number(std::string_view text, int largest) {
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

/// With any byte that is not printable ASCII as \xNN, which also shows up an invisible character.
inline std::string in_ascii(std::string_view text) {
    constexpr std::string_view hex = "0123456789ABCDEF";
    std::string shown;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte >= ' ' && byte <= '~') {
            shown += letter;
        } else {
            shown += {'\\', 'x', hex[byte / 16], hex[byte % 16]};
        }
    }
    return shown;
}

/// In quotes, and fit for a one-line message.
inline std::string in_quotes(std::string_view typed) {
    constexpr std::size_t longest = 40;
    return '\'' + in_ascii(typed.substr(0, longest)) + (typed.size() > longest ? "...'" : "'");
}

/// The complaint about text that parse_number refused as a size.
inline std::string not_a_size(std::string_view text, int largest) {
    return "the size must be a whole number from 1 to " + std::to_string(largest) + ", not " +
           in_quotes(trimmed(text));
}

}  // namespace queens::cli
