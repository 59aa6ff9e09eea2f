// The numbers in a text. A number is what C prints, so 1.23e+02 is one number, and .004 is no 4.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>

#include "words.hpp"

namespace queens::check {

struct number {
    std::string_view text;  // where it stands, with any minus
    double value;           // without its sign
    bool is_whole;          // as 92 is, and 92.0 is not
};

/// Whether the digits that follow are decimals. They are not after "No." or "Total....".
inline bool ends_in_a_point(std::string_view before) {
    if (!before.ends_with('.')) {
        return false;
    }
    before.remove_suffix(1);
    return before.empty() || (!is_letter(before.back()) && before.back() != '.');
}

inline constexpr std::string_view digits = "0123456789";

/// The number that starts there, at a digit or a decimal point.
inline number number_at(std::string_view text, std::size_t start) {
    // MinGW's strtod takes minutes over a megabyte of decimals. So it gets only as much as "%f" can
    // print, and any further digits are passed over.
    const std::string terminated(text.substr(start, 320));
    char* stop = nullptr;
    const double value = std::strtod(terminated.c_str(), &stop);
    const auto length = static_cast<std::size_t>(stop - terminated.c_str());
    const std::size_t end = std::min(text.find_first_not_of(digits, start + length), text.size());

    const std::size_t full_stop = text[end - 1] == '.' ? 1 : 0;  // strtod takes that of "92." too
    const std::size_t minus = text.substr(0, start).ends_with(" -") ? 1 : 0;
    return {.text = text.substr(start - minus, end - start + minus),
            .value = value,
            .is_whole = text.find_first_not_of(digits, start) >= end - full_stop};
}

/// The first number from that offset on.
inline std::optional<number> next_number(std::string_view text, std::size_t from) {
    const std::size_t digit = text.find_first_of(digits, from);
    if (digit == std::string_view::npos) {
        return std::nullopt;
    }
    return number_at(text, ends_in_a_point(text.substr(0, digit)) ? digit - 1 : digit);
}

std::optional<number> first_number(std::string_view text, auto is_wanted) {
    std::optional<number> next = next_number(text, 0);
    while (next && !is_wanted(*next)) {
        next = next_number(text, offset_of(next->text, text) + next->text.size());
    }
    return next;
}

}  // namespace queens::check
