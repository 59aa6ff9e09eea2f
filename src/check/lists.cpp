// Boards as numbers, from 0 or from 1: a list of each row's column, or a list of (row, column).
#include <algorithm>
#include <bit>
#include <iterator>

#include "reading.hpp"
#include "words.hpp"

namespace queens::check {
namespace {

/// How a list is led in: by the last word before it on its line, and by the last symbol, such as [.
struct lead_in {
    std::string_view name;  // its start, so that comparing is quick
    char symbol = '\n';

    bool operator==(const lead_in&) const = default;
};

/// Numbers on one line, with no word and no bracket between them.
struct number_list {
    std::vector<int> numbers;
    lead_in lead;
    spot where;
    std::size_t end = 0;
};

void for_each_list(std::string_view text, auto visit) {
    number_list list;
    lead_in lead;
    const auto finish = [&] {
        if (!list.numbers.empty()) {
            visit(list);
            list.numbers.clear();
        }
    };
    for_each_word(text, [&](const word& next) {
        if (next.starts_line) {
            lead = {};
        }
        if (const auto last = next.gap.find_last_of("()[]{}"); last != std::string_view::npos) {
            lead.symbol = next.gap[last];
            finish();
        } else if (next.starts_line) {
            finish();
        }
        if (!is_integer(next.text)) {
            finish();
            lead = {is_letter(next.text[0]) ? next.text.substr(0, 16) : lead.name,
                    next.text.back()};
            return;
        }
        if (list.numbers.empty()) {
            list.lead = lead;
            list.where = next.where;
        }
        list.numbers.push_back(next.text.size() == 1 ? next.text[0] - '0' : -1);  // off any board
        list.end = next.where.offset + next.text.size();
    });
    finish();
}

bool is_on_the_board(std::span<const int> numbers, int first, int size) {
    return std::all_of(numbers.begin(), numbers.end(),
                       [=](int number) { return number >= first && number < first + size; });
}

/// Only two different numbers, as in 0 1 0 0, are more likely the marks of a grid.
bool may_be_a_row(std::span<const int> numbers) {
    unsigned seen = 0;
    for (const int number : numbers) {
        seen |= 1U << number;
    }
    return numbers.size() > 2 && std::popcount(seen) <= 2;
}

/// One 1 and the rest 0, or several such rows in one list. But 0 0 0 0 is a board: that of a solver
/// which forgets the columns.
bool is_from_a_grid(std::span<const int> numbers, int size) {
    const auto queens = std::count(numbers.begin(), numbers.end(), 1);
    return is_on_the_board(numbers, 0, 2) && queens > 0 && queens * size <= std::ssize(numbers);
}

/// 1 2 3 4, or 4 3 2 1, may only number the columns of something else.
bool may_be_a_heading(std::span<const int> numbers) {
    const auto steps_by = [numbers](int step) {
        return std::adjacent_find(numbers.begin(), numbers.end(),
                                  [step](int a, int b) { return b != a + step; }) == numbers.end();
    };
    return steps_by(1) || steps_by(-1);
}

/// Whether a list that is not a board was meant as one, like the `usual` list that is.
bool is_meant_as_a_board(const number_list& list, lead_in usual) {
    return list.numbers.size() > 2 ||
           (list.lead == usual && (list.numbers.size() == 2 || usual != lead_in{}));
}

reading read_columns(std::string_view text, int size, int first) {
    const auto count = static_cast<std::size_t>(size);
    const auto fits = [=](const number_list& list) {
        return list.numbers.size() % count == 0 && is_on_the_board(list.numbers, first, size);
    };
    const bool has_room_for_a_grid = std::count(text.begin(), text.end(), '\n') > size;
    reading read(family::lists, "lists of columns from " + std::to_string(first));
    lead_in usual;
    for_each_list(text, [&](const number_list& list) {
        if (!fits(list) || may_be_a_row(list.numbers)) {
            return;
        }
        // A heading speaks for this notation only in a text that has shown nothing better.
        if (!may_be_a_heading(list.numbers) || (read.explained == 0 && !has_room_for_a_grid)) {
            read.explained += list.numbers.size();
            usual = list.lead;
        }
    });
    if (read.explained == 0) {
        return read;
    }
    for_each_list(text, [&](const number_list& list) {
        if (!fits(list) || (may_be_a_heading(list.numbers) && list.lead != usual)) {
            if (is_meant_as_a_board(list, usual)) {
                read.does_not_fit(list.where);
            }
            return;
        }
        if (is_from_a_grid(list.numbers, size)) {
            read.grid_row = read.grid_row.value_or(list.where);
            return;
        }
        for (std::size_t k = 0; k < list.numbers.size(); ++k) {
            const auto row = static_cast<int>(k % count);
            if (row == 0) {
                read.boards.push_back({.queens = 0, .where = list.where, .end = list.end});
            }
            read.boards.back().queens |= bit_of({row, list.numbers[k] - first});
        }
    });
    return read;
}

reading read_pairs(std::string_view text, int size, int first) {
    reading read(family::lists, "lists of (row, column) from " + std::to_string(first));
    std::vector<drawing> pieces;
    for_each_list(text, [&](const number_list& list) {
        const std::vector<int>& numbers = list.numbers;
        if (numbers.size() == 1) {
            return;
        }
        if ((numbers.size() != 2 && std::ssize(numbers) % (2LL * size) != 0) ||
            !is_on_the_board(numbers, first, size)) {
            read.does_not_fit(list.where);
            return;
        }
        if (is_from_a_grid(numbers, size)) {
            read.grid_row = read.grid_row.value_or(list.where);
            return;
        }
        for (std::size_t k = 0; k < numbers.size(); k += 2) {
            const square at{numbers[k] - first, numbers[k + 1] - first};
            pieces.push_back({bit_of(at), list.where, list.end});
        }
        read.explained += may_be_a_row(numbers) ? 0 : numbers.size();
    });
    join_pieces(read, pieces, piece_kind::queen, size);
    return read;
}

}  // namespace

std::vector<reading> read_lists(std::string_view text, int size) {
    return {read_pairs(text, size, 0), read_pairs(text, size, 1), read_columns(text, size, 0),
            read_columns(text, size, 1)};
}

}  // namespace queens::check
