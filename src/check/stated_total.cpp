// The total is found by the numbers round the boards, and by no word. It must be among them, and
// no other whole number may stand where it could be taken for the total.
#include "stated_total.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>

#include "label.hpp"
#include "numbers.hpp"
#include "quote.hpp"
#include "swapped.hpp"
#include "words.hpp"

namespace queens::check {
namespace {

/// The text round the boards, in its order.
struct surroundings {
    std::string_view before;
    std::string_view last_label;
    std::string_view after;
};

surroundings surroundings_of(std::string_view text, std::span<const drawing> boards) {
    const drawing& last = boards.back();
    const drawing& previous = boards[boards.size() - 2];  // each size has two solutions or more
    const std::string_view up_to_the_last = text.substr(0, last.where.offset);
    // Nothing is between two boards that stand side by side.
    const std::string_view between =
        up_to_the_last.substr(std::min(previous.end, up_to_the_last.size()));
    const std::string_view rest = text.substr(last.end);
    const std::string_view last_label = label_in(rest, between);
    return {text.substr(0, boards.front().where.offset), last_label,
            rest.substr(last_label.size())};
}

std::optional<number> total_in(std::string_view part, int total) {
    return first_number(part, [total](const number& next) { return next.value == total; });
}

bool raises_a_doubt(const number& next, int total) {
    if (next.value == total) {  // 2.0 may be a time, and the dash in "Total: -2" a minus
        return !next.is_whole || next.text.starts_with('-');
    }
    return next.is_whole;
}

/// Before the boards, a prompt may show the size, and a 0 or a 1 may head the first board.
std::optional<number> doubt_before(std::string_view before, int size, int total) {
    return first_number(before, [=](const number& next) {
        return raises_a_doubt(next, total) && next.value > 1 && next.value != size;
    });
}

/// After them, the size is passed over only on the total's line, since printing it for the count is
/// a usual slip.
std::optional<number> doubt_after(std::string_view after, int size, int total) {
    std::optional<number> doubt;
    while (!doubt && !after.empty()) {
        const std::string_view line = take_line(after);
        const bool has_the_total = total_in(line, total).has_value();
        doubt = first_number(line, [=](const number& next) {
            const bool is_passed_over = has_the_total && next.value == size;
            return raises_a_doubt(next, total) && !is_passed_over;
        });
    }
    return doubt;
}

verdict doubt_about(std::string_view text, const number& which, const std::string& reason) {
    return in_doubt("all the solutions are there, but " + reason + ". See " +
                    line_with(text, which.text) + '.');
}

/// For a total that stands neither before the boards nor after their last label.
verdict without_a_total(std::string_view text, const surroundings& parts, int total) {
    const std::string count = std::to_string(total);
    if (const std::optional<number> in_the_label = total_in(parts.last_label, total)) {
        return doubt_about(text, *in_the_label, "the only " + count + " may be a board's label");
    }
    // "Total . . . .92" cannot be told from a time of .92 seconds.
    const auto has_it_as_decimals = [&](const number& next) {
        return next.text.ends_with('.' + count);
    };
    for (const std::string_view part : {parts.after, parts.last_label, parts.before}) {
        if (const std::optional<number> fraction = first_number(part, has_it_as_decimals)) {
            return doubt_about(text, *fraction, "the only " + count + " may be part of a decimal");
        }
    }
    const std::optional<number> other =
        first_number(parts.after, [](const number& next) { return next.is_whole; });
    const std::string hint =
        other ? "The first whole number after the boards is on " + line_with(text, other->text)
              : "If no total is asked for, give --no-total";
    return {status::wrong, "Wrong: all the solutions are there, but the total, " + count +
                               ", is not stated.\n" + hint + ".\n"};
}

}  // namespace

verdict on_the_total(std::string_view text, std::span<const drawing> boards, int size) {
    const auto total = static_cast<int>(boards.size());
    const surroundings parts = surroundings_of(text, boards);
    std::optional<number> stated = total_in(parts.after, total);
    const bool is_early = !stated;
    if (is_early) {
        stated = total_in(parts.before, total);
    }
    if (!stated) {
        return without_a_total(text, parts, total);
    }
    std::optional<number> doubt = doubt_after(parts.after, size, total);
    if (is_early && !doubt) {
        doubt = doubt_before(parts.before, size, total);
    }
    const bool may_be_in_a_prompt = is_early && size < 7;  // as 10 is in "Size (1-10)?"
    if (doubt || may_be_in_a_prompt) {
        return doubt_about(text, doubt.value_or(*stated), "a number may or may not be the total");
    }
    const std::string_view its_part = is_early ? parts.before : parts.after;
    if (const std::optional<number> sign = sign_of_a_swap(its_part, size, total)) {
        return doubt_about(text, *sign, "the total and the size may be swapped");
    }
    const std::string count = std::to_string(total);
    return {status::right, "Right: all " + count + " solutions, each once, and the total is " +
                               count + ".\nIt is on " + line_with(text, stated->text) + ".\n"};
}

}  // namespace queens::check
