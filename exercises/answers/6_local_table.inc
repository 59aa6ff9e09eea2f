static constexpr auto table = [] {
    std::array<unsigned, 256> made{};
    for (unsigned n = 0; n < made.size(); ++n) {
        for (int bit = 0; bit < 8; ++bit) {
            made[n] = made[n] * 2 + (n >> bit) % 2;
        }
    }
    return made;
}();
