struct mine {
    template <int N>
    static constexpr void solve(auto emit) {
        place(queens::board(N), 0, emit);
    }

    static constexpr void place(queens::board placed, int row, auto emit) {
        if (row == placed.size()) {
            emit(placed);
            return;
        }
        for (int column = 0; column < placed.size(); ++column) {
            bool is_free = true;
            for (int above = 0; above < row && is_free; ++above) {
                is_free = !queens::attacks({above, placed.column_of(above)}, {row, column});
            }
            if (is_free) {
                place(placed.with_queen({row, column}), row + 1, emit);
            }
        }
    }
};
