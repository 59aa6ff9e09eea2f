consteval queens::square operator""_square(const char* text, std::size_t length) {
    if (length != 2 || text[0] < 'a' || text[0] > 'h' || text[1] < '1' || text[1] > '8') {
        no_such_square();
    }
    return {'8' - text[1], text[0] - 'a'};
}
