#include "quote.hpp"

#include <algorithm>
#include <utility>

#include "input/typed_text.hpp"
#include "words.hpp"

namespace queens::check {
namespace {

/// The characters of two, three and four bytes, as ranges. UTF-8 sorts in the order of their
/// numbers. The library's std::codecvt is deprecated, and in GCC 12 it lets U+D800 to U+DFFF pass.
constexpr std::pair<std::string_view, std::string_view> well_formed[] = {
    {"\u0080", "\u07FF"}, {"\u0800", "\uD7FF"}, {"\uE000", "\uFFFF"}, {"\U00010000", "\U0010FFFF"}};

/// The well-formed character at the front, or else one byte.
std::string_view first_character(std::string_view text) {
    for (const auto& [least, greatest] : well_formed) {
        const std::string_view symbol = first_symbol(text.substr(0, least.size()));
        if (symbol.size() == least.size() && least <= symbol && symbol <= greatest) {
            return symbol;
        }
    }
    return text.substr(0, 1);
}

std::string_view first_characters(std::string_view text, std::size_t count) {
    std::size_t length = 0;
    for (; count > 0 && length < text.size(); --count) {
        length += first_character(text.substr(length)).size();
    }
    return text.substr(0, length);
}

std::string printable(std::string_view text) {
    constexpr std::string_view last_control = "\u009F";
    std::string shown;
    while (!text.empty()) {
        const std::string_view character = first_character(text);
        const bool is_safe = character.size() > 1 && character > last_control;
        shown += is_safe ? std::string(character) : cli::in_ascii(character);
        text.remove_prefix(character.size());
    }
    return shown;
}

}  // namespace

std::string line_at(std::string_view text, std::size_t offset, std::size_t longest) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view lead = before.substr(before.rfind('\n') + 1);
    const bool has_room_for_the_lead = first_characters(lead, longest - 16) == lead;
    const std::string_view rest = text.substr(offset - (has_room_for_the_lead ? lead.size() : 0));
    const std::string_view line = cli::trimmed(rest.substr(0, rest.find('\n')));
    const std::string_view quoted = first_characters(line, longest);
    return "line " + std::to_string(std::count(before.begin(), before.end(), '\n') + 1) + ", '" +
           printable(quoted) + (quoted == line ? "'" : "...'");
}

std::string line_with(std::string_view text, std::string_view part) {
    return line_at(text, offset_of(part, text), 120);
}

}  // namespace queens::check
