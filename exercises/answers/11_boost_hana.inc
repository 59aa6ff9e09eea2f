constexpr auto on_the_left(auto boards) {
    return hana::filter(boards, [](auto board) { return hana::front(board) < hana::int_c<2>; });
}
