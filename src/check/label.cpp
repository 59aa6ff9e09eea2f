#include "label.hpp"

#include <cstddef>
#include <optional>
#include <string>

#include "numbers.hpp"
#include "words.hpp"

namespace queens::check {
namespace {

/// The line with a 0 for each number, and with no blanks.
std::string shape_of(std::string_view line) {
    std::string shape;
    std::size_t copied = 0;
    while (const std::optional<number> next = next_number(line, copied)) {
        const std::size_t start = offset_of(next->text, line);
        shape.append(line.substr(copied, start - copied)).append("0");
        copied = start + next->text.size();
    }
    shape.append(line.substr(copied));
    std::erase_if(shape, [](char byte) { return spacing.find(byte) != std::string_view::npos; });
    return shape;
}

}  // namespace

std::string_view label_in(std::string_view after, std::string_view between) {
    // Only whole lines count. The piece after them is the start of the last board's own line.
    between = between.substr(0, between.find_last_of("\r\n") + 1);
    std::string_view rest = after;
    std::size_t length = 0;
    while (!rest.empty() && shape_of(take_line(rest)) == shape_of(take_line(between))) {
        length = after.size() - rest.size();
    }
    return after.substr(0, length);
}

}  // namespace queens::check
