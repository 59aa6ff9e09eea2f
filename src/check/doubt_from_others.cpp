// Another notation may show that a listing which seems right has a bad board too, or that the
// solutions which seem to be missing were only not read.
#include <algorithm>
#include <utility>

#include "judging.hpp"
#include "proved.hpp"
#include "quote.hpp"

namespace queens::check {
namespace {

/// The other notation's bad or repeated board. A misreading gives such boards too, so these
/// readings have no say:
/// - One with a misfit.
/// - Lists beside lists. The right pairs 0,1 1,3 2,0 3,2 also read as two bad lists of columns.
/// - Grids beside grids, if they show neither rows nor a solution. The rule #--------------# also
///   reads as a bad grid.
std::optional<drawing> board_against(const reading& chosen, const reading& other) {
    const bool is_misread =
        other.kind == family::lists || (!other.has_rows && other.solutions.empty());
    if (other.misfit || (other.kind == chosen.kind && is_misread)) {
        return std::nullopt;
    }
    return other.bad_board ? other.bad_board : other.fault;
}

/// Even a heading may look like some notation, so it takes more than that: a solution that the
/// chosen reading lacks or, beside moves, as many marks as a grid has.
bool may_hold_the_answers(const reading& chosen, const reading& other, int size) {
    const board_set& own = chosen.solutions;
    return !std::includes(own.begin(), own.end(), other.solutions.begin(), other.solutions.end()) ||
           (chosen.may_be_moves && other.kind != chosen.kind &&
            std::cmp_greater_equal(other.explained, size * size));
}

}  // namespace

std::optional<verdict> doubt_from_others(std::string_view text, const reading& chosen, status found,
                                         std::span<const reading> others, task asked) {
    const bool lacks_solutions = !is_enough(chosen.solutions, asked);
    for (const reading& other : others) {
        const std::optional<drawing> against = board_against(chosen, other);
        if (found == status::right && against) {
            return in_doubt("the boards seem right as " + chosen.notation + ", but wrong as " +
                            other.notation + ". See " + line_at(text, against->where.offset) + '.');
        }
        if (lacks_solutions && other.misfit && may_hold_the_answers(chosen, other, asked.size)) {
            return in_doubt("solutions seem to be missing, but not all the " + other.notation +
                            " fit. See " + line_at(text, other.misfit->offset) + '.');
        }
    }
    // A notation with a solution would have been chosen, so here none has one.
    if (chosen.solutions.empty() && chosen.may_be_moves) {
        return in_doubt(
            "no solution was found, but the boards may be made of moves, and the answers may be "
            "in a mark that is not known. See " +
            line_at(text, chosen.boards[0].where.offset) + '.');
    }
    return std::nullopt;
}

}  // namespace queens::check
