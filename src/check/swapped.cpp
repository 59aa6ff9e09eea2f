#include "swapped.hpp"

#include <algorithm>
#include <string>

#include "words.hpp"

namespace queens::check {
namespace {

std::string_view past_spacing(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(spacing), text.size()));
}

bool starts_with_solutions(std::string_view text) {
    std::string letters(text.begin(), std::find_if_not(text.begin(), text.end(), is_letter));
    std::transform(letters.begin(), letters.end(), letters.begin(), lower_case);
    return letters == "solution" || letters == "solutions";
}

/// B, if the text starts with "x B".
std::optional<number> second_side(std::string_view text) {
    for (const std::string_view times : {"x", "X", "*", "×"}) {
        if (text.starts_with(times)) {
            const std::string_view rest = past_spacing(text.substr(times.size()));
            if (!rest.empty() && is_digit(rest[0])) {
                return number_at(rest, 0);
            }
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<number> sign_of_a_swap(std::string_view text, int size, int total) {
    return first_number(text, [=](const number& next) {
        if (next.text.ends_with('.')) {  // a full stop parts it from what follows
            return false;
        }
        const std::string_view rest =
            past_spacing(text.substr(offset_of(next.text, text) + next.text.size()));
        if (const std::optional<number> side = second_side(rest)) {
            return next.value == total || side->value == total;
        }
        return next.value == size && starts_with_solutions(rest);
    });
}

}  // namespace queens::check
