// A table parsed from text: "red=1,green=2" becomes names and values, or else there is no program.
#include <cstddef>
#include <limits>
#include <string_view>

#include <queens/table.hpp>

#include "text.hpp"

// 1. Each of these takes something off the front of `rest`. None uses string_view::find, which GCC
// refuses on a template argument's letters under -fsanitize=undefined.
constexpr bool take(std::string_view& rest, char mark) {
    const bool is_there = rest.starts_with(mark);
    rest.remove_prefix(is_there ? 1 : 0);
    return is_there;
}

constexpr std::string_view take_while(std::string_view& rest, auto belongs) {
    std::size_t length = 0;
    while (length < rest.size() && belongs(rest[length])) {
        ++length;
    }
    const std::string_view taken = rest.substr(0, length);
    rest.remove_prefix(length);
    return taken;
}

constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

constexpr bool is_in_a_name(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' ||
           is_digit(letter);
}

// 2. The grammar. The functions that are never defined are its error messages.
void expected_a_name();
void expected_an_equals_sign_after_the_name();
void expected_the_digits_of_a_value();
void expected_a_comma_after_the_value();
void the_value_is_too_large_for_an_int();
void a_name_is_given_twice();

struct setting {
    std::string_view name;
    int value;
};

constexpr int take_value(std::string_view& rest) {
    const std::string_view digits = take_while(rest, is_digit);
    if (digits.empty()) {
        expected_the_digits_of_a_value();
    }
    long long value = 0;
    for (const char digit : digits) {
        value = value * 10 + (digit - '0');
        if (value > std::numeric_limits<int>::max()) {
            the_value_is_too_large_for_an_int();
        }
    }
    return static_cast<int>(value);
}

constexpr setting take_setting(std::string_view& rest) {
    const std::string_view name = take_while(rest, is_in_a_name);
    if (name.empty()) {
        expected_a_name();
    }
    if (!take(rest, '=')) {
        expected_an_equals_sign_after_the_name();
    }
    return {name, take_value(rest)};
}

constexpr void parse(std::string_view rest, auto add) {
    do {
        add(take_setting(rest));
    } while (take(rest, ','));
    if (!rest.empty()) {
        expected_a_comma_after_the_value();
    }
}

constexpr auto without_repeats(auto table) {
    for (std::size_t later = 0; later < table.size(); ++later) {
        for (std::size_t earlier = 0; earlier < later; ++earlier) {
            if (table[earlier].name == table[later].name) {
                a_name_is_given_twice();
            }
        }
    }
    return table;
}

// 3. One fixed text. The names are views of the literal, which lasts as long as the program does.
constexpr std::string_view palette = "red=1,green=2";
constexpr auto find_colours = [](auto add) { parse(palette, add); };
constexpr auto colours = without_repeats(queens::table_of<setting, find_colours>);

static_assert(colours.size() == 2 && colours[1].name == "green" && colours[1].value == 2);

// 4. Many texts. The names are views of Line, which lasts as long.
template <text Line>
static constexpr auto find_settings = [](auto add) { parse(Line.view(), add); };

template <text Line>
static constexpr auto settings = without_repeats(queens::table_of<setting, find_settings<Line>>);

static_assert(settings<"width=80">[0].value == 80);
