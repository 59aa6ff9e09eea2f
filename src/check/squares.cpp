// Boards as the squares of chess: a2 b4 c1 d3.
#include "reading.hpp"
#include "words.hpp"

namespace queens::check {

std::vector<reading> read_squares(std::string_view text, int size) {
    reading read(family::squares, "squares such as a1");
    std::vector<drawing> pieces;
    for_each_word(text, [&](const word& next) {
        // The files go on past h, so that a square which is off the board is seen.
        const int file = lower_case(next.text[0]) - 'a';
        if (file < 0 || file >= 12 || next.text.size() == 1 || !is_integer(next.text.substr(1))) {
            return;
        }
        const int rank = next.text.size() == 2 ? next.text[1] - '0' : 0;
        if (file >= size || rank < 1 || rank > size) {
            read.does_not_fit(next.where);
            return;
        }
        const square at{size - rank, file};  // rank 1 is at the bottom
        pieces.push_back({bit_of(at), next.where, next.where.offset + 2});
        read.explained += 2;
    });
    join_pieces(read, pieces, piece_kind::queen, size);
    return {read};
}

}  // namespace queens::check
