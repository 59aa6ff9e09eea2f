template <std::size_t Size>
struct text {
    char letters[Size]{};

    constexpr text(const char (&literal)[Size]) { std::copy_n(literal, Size, letters); }
};

constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

template <text Text>
static constexpr auto digits = [] {
    constexpr auto size = std::count_if(std::begin(Text.letters), std::end(Text.letters), is_digit);
    std::array<int, size> table{};
    std::size_t next = 0;
    for (const char letter : Text.letters) {
        if (is_digit(letter)) {
            table[next++] = letter - '0';
        }
    }
    return table;
}();
