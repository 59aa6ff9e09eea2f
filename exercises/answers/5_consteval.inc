void the_square_is_off_the_board();

consteval int square_at(char file, char rank) {
    if (file < 'a' || file > 'h' || rank < '1' || rank > '8') {
        the_square_is_off_the_board();
    }
    return (rank - '1') * 8 + (file - 'a');
}
