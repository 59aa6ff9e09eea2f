// A number after the boards is the total, something else, or unclear, by the words beside it. Only
// one that is plainly the total can make a listing wrong.
#include "total.hpp"

#include <algorithm>
#include <vector>

#include "words.hpp"

namespace queens::check {
namespace {

constexpr std::string_view for_a_total =
    " answers arrangements boards configurations count placements solutions total ways ";
constexpr std::string_view units =
    " attempts backtracks calls comparisons iterations microseconds milliseconds ms nanoseconds"
    " nodes ns s sec seconds secs steps us ";
constexpr std::string_view other_labels = " code elapsed enter press runtime time took ";
constexpr std::string_view for_nothing =
    " , a all an are board by for found has in is n no number of on possible problem puzzle queen"
    " queens size solution the there to valid was were with x × ";
constexpr std::string_view before_a_size = " board by for n size x × ";
constexpr std::string_view after_a_size = " by queen queens x × ";

bool is_number(const std::string& term) { return !term.empty() && is_digit(term.back()); }

bool is_in(std::string_view list, const std::string& term) {
    return !is_number(term) && list.find(' ' + term + ' ') != std::string_view::npos;
}

bool is_something_else(const std::string& term) {
    return is_in(units, term) || is_in(other_labels, term);
}

/// A letter of any language: so any byte that is not ASCII, but for the two of a no-break space.
bool is_in_a_word(char byte) {
    return is_letter(byte) || ((byte & 0x80) != 0 && byte != '\xC2' && byte != '\xA0');
}

/// A line's numbers, commas and words, in lower case, even where they touch, as in 8x8 and 15ms.
std::vector<std::string> terms_of(std::string_view line) {
    std::vector<std::string> terms;
    char previous = ' ';
    for (std::size_t k = 0; k < line.size(); ++k) {
        const bool digit_follows = k + 1 < line.size() && is_digit(line[k + 1]);
        const bool is_point = (line[k] == '.' || line[k] == ',') && previous == '0';
        const bool is_minus = line[k] == '-' && (k == 0 || is_blank(line[k - 1]));
        char kind = is_in_a_word(line[k]) ? 'a' : ' ';
        if (is_digit(line[k]) || ((is_point || is_minus) && digit_follows)) {
            kind = '0';
        } else if (line[k] == ',' || line[k] == ';' || line[k] == '|') {
            kind = ',';
        }
        if (kind != ' ' && kind != previous) {
            terms.emplace_back();
        }
        if (kind != ' ') {
            terms.back() += kind == ',' ? ',' : lower_case(line[k]);
        }
        previous = kind;
    }
    return terms;
}

enum class sense { total, size, something_else, unclear };

/// The words that have come before a number on its line.
struct lead_up {
    bool has_total = false;
    bool has_solutions = false;
    bool has_something_else = false;
    bool has_unknown = false;
    std::string last;

    void add(const std::string& term) {
        has_total = has_total || is_in(for_a_total, term);
        has_solutions = has_solutions || term == "solutions";
        has_something_else = has_something_else || is_something_else(term);
        has_unknown = has_unknown || !is_known(term);
        last = term;
    }

    static bool is_known(const std::string& term) {
        return term.empty() || is_number(term) || is_in(for_nothing, term) ||
               is_in(for_a_total, term);
    }

    /// Whether the last word names the number, as in "n = 8" and "nodes: 2057".
    [[nodiscard]] bool names_it() const {
        return is_in(before_a_size, last) || is_something_else(last);
    }

    [[nodiscard]] sense sense_of(const std::string& number, const std::string& next,
                                 int size) const {
        if (number[0] == '-') {
            return sense::unclear;  // it may be a dash
        }
        if (next == "solutions") {
            return names_it() ? sense::unclear : sense::total;
        }
        if (number == std::to_string(size) &&
            (is_in(before_a_size, last) || is_in(after_a_size, next))) {
            return sense::size;
        }
        if (has_something_else ? !has_solutions && !is_in(for_a_total, last)
                               : !has_total && is_in(units, next)) {
            return sense::something_else;
        }
        if (!has_unknown && is_known(next) &&
            (has_total || is_in(for_a_total, next) || next == "solution")) {
            return sense::total;
        }
        return number.find('.') == std::string::npos ? sense::unclear : sense::something_else;
    }
};

/// 092 and 92.0 are 92.
std::string plain(std::string number) {
    number.resize(number.size() - (number.ends_with(".0") ? 2 : 0));
    return number.substr(std::min(number.find_first_not_of('0'), number.size() - 1));
}

/// Calls `visit(number, sense)` for each that is the total, or is unclear.
void for_each_number(const std::vector<std::string>& terms, int size, auto visit) {
    const auto is_for_a_total = [](const std::string& term) { return is_in(for_a_total, term); };
    if (std::count_if(terms.begin(), terms.end(), is_number) >= size &&
        std::none_of(terms.begin(), terms.end(), is_for_a_total)) {
        return;  // they number the columns of the last board, or give it in another notation
    }
    lead_up before;
    for (std::size_t k = 0; k < terms.size(); ++k) {
        if (is_number(terms[k])) {
            const std::string next = k + 1 < terms.size() ? terms[k + 1] : "";
            const sense means = before.sense_of(terms[k], next, size);
            if (means == sense::total || means == sense::unclear) {
                visit(plain(terms[k]), means);
            }
            if (means == sense::total || means == sense::something_else) {  // its words are used up
                before = {};
                k += is_in(for_a_total, next) || is_in(units, next) ? 1U : 0U;
                continue;
            }
        }
        before.add(terms[k]);
        if (terms[k] == ",") {
            before = {};
        }
    }
}

/// What some numbers say, taken together: only if they agree are they `right` or `wrong`.
void add_to(total& all, const total& one) {
    if (all.kind == total::none) {
        all = one;
    } else if (all.number != one.number) {
        all = all.kind == total::right ? one : all;
        all.kind = total::unclear;
    }
}

}  // namespace

total total_in(std::string_view after_the_boards, int size, std::size_t right_total) {
    total stated;
    total perhaps;
    bool is_mentioned = false;  // the right total, in any words
    std::string_view rest = after_the_boards;
    for (int lines_down = 0; !rest.empty(); ++lines_down) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        if (std::none_of(line.begin(), line.end(), is_digit)) {
            continue;
        }
        for_each_number(terms_of(line), size, [&](const std::string& number, sense means) {
            total one{total::right, number, lines_down};
            if (number != std::to_string(right_total)) {
                one.kind = means == sense::total ? total::wrong : total::unclear;
            }
            is_mentioned = is_mentioned || one.kind == total::right;
            add_to(means == sense::total ? stated : perhaps, one);
        });
    }
    if (stated.kind == total::wrong && is_mentioned) {
        stated.kind = total::unclear;
    }
    return stated.kind == total::none ? perhaps : stated;
}

}  // namespace queens::check
