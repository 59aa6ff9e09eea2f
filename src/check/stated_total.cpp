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
constexpr std::size_t nowhere = std::string_view::npos;

/// The number at the start of the text, with any decimals and exponent, as in 1.5e-05.
std::string_view first_number(std::string_view text) {
    std::size_t end = std::min(text.find_first_not_of(digits), text.size());
    for (const std::string_view joint : {".", "e-", "E-"}) {
        const std::size_t next = end + joint.size();
        if (text.substr(end).starts_with(joint) && next < text.size() && is_digit(text[next])) {
            end = std::min(text.find_first_not_of(digits, next), text.size());
        }
    }
    return text.substr(0, end);
}

struct number {
    std::size_t offset;
    int value;       // without its sign or its decimals
    bool is_whole;   // 92, but not 92.0
    bool is_round;   // 92 or 92.0, but not 92.5
    bool has_minus;  // a dash that follows a blank
};

void for_each_number(std::string_view text, extent part, auto visit) {
    text = text.substr(0, part.end);
    for (std::size_t at = text.find_first_of(digits, part.begin); at != nowhere;) {
        const std::string_view written = first_number(text.substr(at));
        const char* const end = written.data() + written.size();
        int value = std::numeric_limits<int>::max();  // it stays so if the number is larger
        const std::string_view decimals(std::from_chars(written.data(), end, value).ptr, end);
        visit(number{.offset = at,
                     .value = value,
                     .is_whole = decimals.empty(),
                     .is_round = decimals.find_first_not_of(".0") == nowhere,
                     .has_minus = text.substr(0, at).ends_with(" -")});
        at = text.find_first_of(digits, at + written.size());
    }
}

/// What stands on one side of the boards, as offsets.
struct side {
    std::optional<std::size_t> total;
    std::optional<std::size_t> other;  // the first number that puts the total in doubt
};

/// A whole number counts from `least` on, unless it is the size.
side numbers_in(std::string_view text, extent part, int least, int size, int total) {
    side found;
    for_each_number(text, part, [&](const number& next) {
        bool raises_a_doubt = next.is_whole && next.value >= least && next.value != size;
        if (next.is_round && next.value == total) {
            found.total = next.offset;
            raises_a_doubt = !next.is_whole || next.has_minus;  // 2.0 may be a time, and -2 wrong
        }
        if (raises_a_doubt && !found.other) {
            found.other = next.offset;
        }
    });
    return found;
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

    std::optional<std::size_t> unsure = after.other;
    if (!after.other && !after.total) {
        const bool may_be_in_a_prompt = size < 7;  // as 10 is in "Size (1-10)?"
        unsure = !before.other && may_be_in_a_prompt ? before.total : before.other;
    }
    if (unsure) {
        return in_doubt("all " + count + " solutions are there, but a number here may or may not" +
                        " be the total:\n" + line_at(text, *unsure));
    }
    return {status::right,
            "Right: all " + count + " solutions, each once, and the total is " + count + ".\n"};
}

}  // namespace queens::check
