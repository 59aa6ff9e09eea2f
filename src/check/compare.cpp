#include "compare.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>

#include "examine.hpp"
#include "proved.hpp"
#include "quote.hpp"

namespace queens::check {
namespace {

/// For a chosen reading that lacks solutions. If some are in no reading at all, the verdict is on
/// the reading that has most, since the chosen one may hold only moves.
verdict on_the_missing(std::string_view text, const reading& chosen, std::span<const reading> all,
                       task asked) {
    board_set found = solutions_in(chosen, asked.size);
    const reading* fullest = &chosen;
    std::size_t most = found.size();
    std::string others;  // the notations that have added to `found`
    for (const reading& read : all) {
        const board_set own = solutions_in(read, asked.size);
        if (!std::includes(found.begin(), found.end(), own.begin(), own.end())) {
            others += (others.empty() ? "the " : " and the ") + read.notation;
            found.insert(own.begin(), own.end());
        }
        if (own.size() > most) {
            fullest = &read;
            most = own.size();
        }
    }
    if (is_enough(found, asked)) {
        return in_doubt("some solutions are missing from the " + chosen.notation +
                        ", but they stand in " + others + '.');
    }
    return examine(text, *fullest, asked);
}

struct dispute {
    const reading* right;
    const reading* wrong;
    spot where;  // of a board that makes it wrong
};

/// For a chosen reading that has enough solutions. A misreading can hardly give every solution, so
/// any other reading may be the right one. But it easily gives a bad board, so another reading is
/// taken for wrong only if it is of another family, and has no misfit.
std::optional<dispute> dispute_with(const reading& chosen, std::span<const reading> all,
                                    task asked) {
    if (const std::optional<drawing> fault = first_fault(chosen, asked)) {
        for (const reading& read : all) {
            if (is_enough(solutions_in(read, asked.size), asked) && !first_fault(read, asked)) {
                return dispute{.right = &read, .wrong = &chosen, .where = fault->where};
            }
        }
    } else if (!first_bad_board(chosen, asked.size)) {
        for (const reading& read : all) {
            const std::optional<drawing> bad = first_bad_board(read, asked.size);
            if (bad && read.kind != chosen.kind && !read.misfit) {
                return dispute{.right = &chosen, .wrong = &read, .where = bad->where};
            }
        }
    }
    return std::nullopt;
}

}  // namespace

verdict compare(std::string_view text, const reading& chosen, std::span<const reading> all,
                task asked) {
    if (!is_enough(solutions_in(chosen, asked.size), asked)) {
        return on_the_missing(text, chosen, all, asked);
    }
    const std::optional<dispute> between = dispute_with(chosen, all, asked);
    verdict found = examine(text, between ? *between->right : chosen, asked);
    if (between && found.kind != status::wrong) {  // a wrong total is wrong in any notation
        found = in_doubt("the boards seem right as " + between->right->notation +
                         ", but wrong as " + between->wrong->notation + ". See " +
                         line_at(text, between->where.offset) + '.');
    }
    return found;
}

}  // namespace queens::check
