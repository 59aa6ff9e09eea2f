constexpr auto moves_from_row = [](int row, auto emit) {
    for (int column = 0; column < 20; ++column) {
        for (int k = 0; k < 20 * 20; ++k) {
            const queens::square to{k / 20, k % 20};
            if (k != 20 * row + column && queens::attacks({row, column}, to)) {
                emit({{row, column}, to});
            }
        }
    }
};

template <auto search>
constexpr auto all_moves = queens::table_in_parts<move, 20, search>;
