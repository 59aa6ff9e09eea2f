// Another notation may show that a listing which seems right has a bad board too, or that the
// solutions which seem to be missing were only not read.
#include <algorithm>
#include <utility>

#include "judging.hpp"
#include "proved.hpp"
#include "quote.hpp"

namespace queens::check {
namespace {

/// A misreading easily gives a bad board, so only a reading with no misfit counts. Two readings of
/// one family need more care. Two kinds of list that both fit are the same numbers, and a second
/// kind of grid with neither rows nor a solution is a rule between the boards.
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
    return std::nullopt;
}

}  // namespace queens::check
