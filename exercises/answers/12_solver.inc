struct mine {
    template <int N>
    static constexpr void solve(auto add) {
        place(queens::board(N), 0, add);
    }

    static constexpr void place(queens::board placed, int row, auto add) {
        if (row == placed.size()) {
            add(placed);
            return;
        }
        for (int column = 0; column < placed.size(); ++column) {
            bool is_free = true;
            for (int above = 0; above < row && is_free; ++above) {
                is_free = !queens::attacks({above, placed.column_of(above)}, {row, column});
            }
            if (is_free) {
                place(placed.with_queen({row, column}), row + 1, add);
            }
        }
    }
};
