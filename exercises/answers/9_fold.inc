template <int... Row, int... Column>
constexpr bool is_free([[maybe_unused]] queens::square at, rows<Row...>, columns<Column...>) {
    return (!queens::attacks({Row, Column}, at) && ...);
}
