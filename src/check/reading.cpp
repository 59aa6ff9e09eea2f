// From pieces to boards, for the notations that may spread a board over several lines.
#include "reading.hpp"

namespace queens::check {
namespace {

/// If a piece was lost or is too many, the gap between two boards comes to lie inside one.
bool is_evenly_laid_out(std::span<const drawing> pieces) {
    constexpr int longest_step = 3;  // room for a rule and an empty line
    const int top = pieces.front().where.line;
    std::size_t per_line = 1;
    while (per_line < pieces.size() && pieces[per_line].where.line == top) {
        ++per_line;
    }
    const int step = per_line == pieces.size() ? 0 : pieces[per_line].where.line - top;
    for (std::size_t k = 0; k < pieces.size(); ++k) {
        if (pieces[k].where.line != top + static_cast<int>(k / per_line) * step) {
            return false;
        }
    }
    return pieces.size() % per_line == 0 && step <= longest_step;
}

}  // namespace

void reading::does_not_fit(spot where) {
    if (!misfit || where.offset < misfit->offset) {
        misfit = where;
    }
}

void join_pieces(reading& read, std::span<const drawing> pieces, piece_kind kind, int size) {
    const auto count = static_cast<std::size_t>(size);
    for (; !pieces.empty(); pieces = pieces.subspan(count)) {
        if (pieces.size() < count || !is_evenly_laid_out(pieces.first(count))) {
            read.does_not_fit(pieces.front().where);
            return;
        }
        drawing whole{.queens = 0, .where = pieces.front().where, .end = pieces[count - 1].end};
        for (std::size_t k = 0; k < count; ++k) {
            whole.queens |= pieces[k].queens << (kind == piece_kind::row ? 8 * k : 0);
        }
        read.boards.push_back(whole);
        if (kind == piece_kind::queen && pieces[count - 1].where.line != whole.where.line) {
            read.may_be_moves = true;
        }
    }
}

}  // namespace queens::check
