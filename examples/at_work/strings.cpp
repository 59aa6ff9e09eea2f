// A string as a template argument, so that its letters can decide a table's size.
#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

template <std::size_t Size>
struct text {
    char letters[Size]{};  // with the closing '\0'

    constexpr text(const char (&literal)[Size]) { std::copy_n(literal, Size, letters); }
    [[nodiscard]] constexpr std::string_view view() const { return {letters, Size - 1}; }
};

template <text Line>
constexpr auto words = [] {
    std::array<std::string_view, std::ranges::count(Line.view(), ' ') + 1> table{};
    std::string_view rest = Line.view();
    for (std::string_view& word : table) {
        word = rest.substr(0, rest.find(' '));
        rest.remove_prefix(std::min(word.size() + 1, rest.size()));
    }
    return table;
}();

static_assert(words<"to be or not">.size() == 4 && words<"to be or not">[2] == "or");
