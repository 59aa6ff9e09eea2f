#include "cells.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>

#include "words.hpp"

namespace queens::check {
namespace {

std::uint8_t mark_of(std::string_view symbol) {
    return static_cast<std::uint8_t>(std::find(marks.begin(), marks.end(), symbol) - marks.begin());
}

/// xxQx is four cells, but Queens is none, and nor is 0.001.
bool is_all_marks(std::string_view text) {
    if (text.size() > 1 && text.find('.') != std::string_view::npos) {
        return false;
    }
    while (!text.empty() && mark_of(first_symbol(text)) != no_mark) {
        text.remove_prefix(first_symbol(text).size());
    }
    return text.empty();
}

/// "], [" may part two cells or two rows. A bracket without its partner opens or closes a list.
bool is_balanced(std::string_view gap) {
    const auto count_of = [gap](std::string_view brackets) {
        return std::count_if(gap.begin(), gap.end(), [brackets](char byte) {
            return brackets.find(byte) != std::string_view::npos;
        });
    };
    return count_of("([{") == count_of(")]}");
}

/// A digit that leads some cells. If it is 0 or 1, it has been taken for a cell itself.
struct label {
    int number;
    std::size_t cell;
};

/// Where `size` of them count up or down, they number the rows.
void erase_labels(std::vector<cell>& cells, std::span<const label> labels, int size) {
    const auto count = static_cast<std::size_t>(size);
    for (; labels.size() >= count; labels = labels.subspan(1)) {
        const auto rows = labels.first(count);
        const int step = rows[1].number - rows[0].number;
        const auto skips = [step](label a, label b) { return b.number != a.number + step; };
        if (step * step == 1 && std::adjacent_find(rows.begin(), rows.end(), skips) == rows.end()) {
            for (const label row : rows) {
                if (row.number <= 1) {
                    cells[row.cell].mark = no_mark;
                }
            }
        }
    }
}

std::string listed(std::span<const std::string_view> some) {
    std::string line;
    for (const std::string_view mark : some) {
        line.append(" ").append(mark == " " ? "or a blank in a box" : mark);
    }
    return line + '\n';
}

}  // namespace

std::string list_of_marks() {
    return "  a queen:        " + listed(std::span(marks).first(last_queen_mark + 1)) +
           "  an empty square:" + listed(std::span(marks).subspan(first_empty_mark));
}

std::vector<cell> cells_in(std::string_view text, int size) {
    std::vector<cell> cells;
    std::vector<label> labels;
    std::optional<label> last_digit;
    std::vector<bool> is_prose(text.size() + 1);  // by line
    bool are_cells = false;
    for_each_word(text, [&](const word& next) {
        bool is_joined = are_cells && !next.starts_line && is_balanced(next.gap);
        are_cells = is_all_marks(next.text);
        const bool is_labelled = last_digit && !next.starts_line;
        if (is_labelled && are_cells) {
            labels.push_back(*last_digit);
        }
        last_digit.reset();
        if (next.text.size() == 1 && is_digit(next.text[0]) && !is_joined && !is_labelled) {
            last_digit = {next.text[0] - '0', cells.size()};
        }
        const bool is_a_long_word = !are_cells && next.text.size() >= 4 && is_letter(next.text[0]);
        if (is_a_long_word || (is_joined && next.text == "2")) {  // as in 0 1 2 3
            is_prose[static_cast<std::size_t>(next.where.line)] = true;
        }
        for (std::string_view rest = next.text; are_cells && !rest.empty(); is_joined = true) {
            const auto offset =
                static_cast<std::uint32_t>(next.where.offset + next.text.size() - rest.size());
            cells.push_back({offset, next.where.line, mark_of(first_symbol(rest)), is_joined});
            rest.remove_prefix(first_symbol(rest).size());
        }
    });
    for (cell& each : cells) {
        each.is_in_prose = is_prose[static_cast<std::size_t>(each.line)];
    }
    erase_labels(cells, labels, size);
    return cells;
}

}  // namespace queens::check
