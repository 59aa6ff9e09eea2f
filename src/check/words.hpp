// Text as words. A word is a run of letters and digits, any other one symbol, or the blank inside a
// box. What only parts one word from the next is a gap.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

namespace queens::check {

/// A place in the text.
struct spot {
    std::size_t offset = 0;
    int line = 1;
};

struct word {
    std::string_view text;
    std::string_view gap;  // before it, on its line
    spot where;
    bool starts_line;
};

/// The blanks, and the two bytes of a no-break space.
inline constexpr std::string_view spacing = " \t\xC2\xA0";

inline bool is_blank(char byte) { return byte == ' ' || byte == '\t'; }
inline bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
inline char lower_case(char byte) {
    return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
}
inline bool is_letter(char byte) { return lower_case(byte) >= 'a' && lower_case(byte) <= 'z'; }

/// Where a view of a part of the text starts in it.
inline std::size_t offset_of(std::string_view part, std::string_view text) {
    return static_cast<std::size_t>(part.data() - text.data());
}

/// Takes the next line that is not blank off the front.
inline std::string_view take_line(std::string_view& rest) {
    rest.remove_prefix(std::min(rest.find_first_not_of(" \t\r\n"), rest.size()));
    const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    rest.remove_prefix(line.size());
    return line;
}

/// Digits alone, or after a minus.
inline bool is_integer(std::string_view text) {
    return is_digit(text.back()) &&
           std::all_of(text.begin() + (text[0] == '-' ? 1 : 0), text.end(), is_digit);
}

inline bool is_bar(std::string_view symbol) {
    return symbol == "|" || symbol == "│" || symbol == "┃" || symbol == "║";
}

inline bool is_gap(std::string_view symbol) {
    constexpr std::string_view plain = "\r,;'\"()[]{}";
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    constexpr std::string_view no_break_space = "\xC2\xA0";
    return is_blank(symbol[0]) || std::find(plain.begin(), plain.end(), symbol[0]) != plain.end() ||
           is_bar(symbol) || symbol == byte_order_mark || symbol == no_break_space;
}

/// The first character, with all its bytes in UTF-8.
inline std::string_view first_symbol(std::string_view rest) {
    std::size_t size = 1;
    while ((rest[0] & 0x80) != 0 && size < rest.size() && (rest[size] & 0xC0) == 0x80) {
        ++size;
    }
    return rest.substr(0, size);
}

/// The word or the piece of a gap that comes next. A number keeps its minus and its decimal point.
inline std::string_view first_piece(std::string_view rest, std::string_view previous) {
    if (is_blank(rest[0])) {
        return {rest.begin(), std::find_if_not(rest.begin(), rest.end(), is_blank)};
    }
    const auto digit_at = [rest](std::size_t k) { return k < rest.size() && is_digit(rest[k]); };
    const bool has_a_minus =
        rest[0] == '-' && digit_at(1) && !is_letter(previous[0]) && !is_digit(previous.back());
    std::size_t size = has_a_minus ? 1 : 0;
    while (size < rest.size() &&
           (is_letter(rest[size]) || digit_at(size) ||
            (rest[size] == '.' && size > 0 && digit_at(size - 1) && digit_at(size + 1)))) {
        ++size;
    }
    return size == 0 ? first_symbol(rest) : rest.substr(0, size);
}

inline bool is_a_box(std::string_view left, std::string_view rest) {
    return !rest.empty() &&
           ((is_bar(left) && is_bar(first_symbol(rest))) || (left == "[" && rest[0] == ']'));
}

/// Calls `visit(word)` for each in turn.
void for_each_word(std::string_view text, auto visit) {
    std::size_t gap = 0;  // where it starts
    bool starts_line = true;
    std::string_view previous = "\n";
    for (spot at; at.offset < text.size(); at.offset += previous.size()) {
        const std::string_view piece = first_piece(text.substr(at.offset), previous);
        const std::size_t end = at.offset + piece.size();
        const bool is_a_blank_square = is_blank(piece[0]) && is_a_box(previous, text.substr(end));
        if (piece == "\n") {
            ++at.line;
            starts_line = true;
            gap = end;
        } else if (is_a_blank_square || !is_gap(piece)) {
            visit(word{is_a_blank_square ? " " : piece, text.substr(gap, at.offset - gap), at,
                       starts_line});
            starts_line = false;
            gap = end;
        }
        previous = piece;
    }
}

}  // namespace queens::check
