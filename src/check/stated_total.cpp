// The total is judged by the numbers round the boards, and by no word. It must be among them, and
// no other whole number may stand where it could be taken for the total.
#include "stated_total.hpp"

#include <algorithm>
#include <charconv>
#include <limits>
#include <optional>
#include <string>

#include "quote.hpp"
#include "words.hpp"

namespace queens::check {
namespace {

constexpr std::string_view digits = "0123456789";

struct number {
    std::size_t end;
    int value;      // without its sign and its decimals
    bool is_whole;  // as 92 is
    bool is_round;  // as 92 and 92.0 are
};

/// The number whose digits start there. It takes in any decimals and exponent, as in 1.5e-05.
number number_at(std::string_view text, std::size_t start) {
    std::size_t end = std::min(text.find_first_not_of(digits, start), text.size());
    for (const std::string_view joint : {".", "e-", "E-"}) {
        const std::size_t next = end + joint.size();
        if (text.substr(end).starts_with(joint) && next < text.size() && is_digit(text[next])) {
            end = std::min(text.find_first_not_of(digits, next), text.size());
        }
    }
    int value = std::numeric_limits<int>::max();  // it stays so if the number is larger
    const char* const last = text.data() + end;
    const std::string_view decimals(std::from_chars(&text[start], last, value).ptr, last);
    return {end, value, decimals.empty(), decimals.find_first_not_of(".0") == std::string::npos};
}

/// What stands on one side of the boards, as offsets.
struct side {
    std::optional<std::size_t> total;
    std::optional<std::size_t> other;  // the first number that puts the total in doubt
};

/// A whole number counts from `least` on, unless it is the size.
side numbers_in(std::string_view text, extent part, int least, int size, int total) {
    side found;
    for (std::size_t at = text.find_first_of(digits, part.begin); at < part.end;) {
        const number next = number_at(text, at);
        bool raises_a_doubt = next.is_whole && next.value >= least && next.value != size;
        if (next.is_round && next.value == total) {
            found.total = at;
            // 2.0 may be a time, and the dash in "Total: -2" a minus.
            raises_a_doubt = !next.is_whole || text.substr(0, at).ends_with(" -");
        }
        if (raises_a_doubt && !found.other) {
            found.other = at;
        }
        at = text.find_first_of(digits, next.end);
    }
    return found;
}

/// For a total that stands on one side at least.
std::optional<std::size_t> doubtful_number(const side& before, const side& after, int size) {
    if (after.other || after.total) {
        return after.other;
    }
    if (before.other) {
        return before.other;
    }
    const bool may_be_in_a_prompt = size < 7;  // as 10 is in "Size (1-10)?"
    return may_be_in_a_prompt ? before.total : std::nullopt;
}

}  // namespace

verdict on_the_total(std::string_view text, extent boards, int size, int total) {
    // Before the boards, a 0 or a 1 may label the first of them.
    const side before = numbers_in(text, {0, boards.begin}, 2, size, total);
    const side after = numbers_in(text, {boards.end, text.size()}, 0, size, total);
    const std::string count = std::to_string(total);
    if (!before.total && !after.total) {
        return {status::wrong,
                "Wrong: all the solutions are there, but the total, " + count +
                    ", is not stated.\nIf no total is asked for, give --no-total.\n"};
    }
    if (const std::optional<std::size_t> unsure = doubtful_number(before, after, size)) {
        return in_doubt("all " + count + " solutions are there, but a number here may or may not" +
                        " be the total:\n" + line_at(text, *unsure));
    }
    return {status::right,
            "Right: all " + count + " solutions, each once, and the total is " + count + ".\n"};
}

}  // namespace queens::check
