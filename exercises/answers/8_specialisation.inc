template <int Top, int... Below>
struct column_of<0, placed<Top, Below...>> {
    static constexpr int value = Top;
};

template <int Row, int Top, int... Below>
struct column_of<Row, placed<Top, Below...>> : column_of<Row - 1, placed<Below...>> {};
