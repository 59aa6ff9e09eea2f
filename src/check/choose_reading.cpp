// The widest reading, which explains most of the text, may hold only a search's moves. So a
// likelier one may be judged in its place. But a misfit in the widest is never passed over.
#include <algorithm>
#include <tuple>

#include "judging.hpp"
#include "proved.hpp"

namespace queens::check {

const reading& choose_reading(std::span<const reading> all, task asked) {
    const auto best_by = [all](auto merit) -> const reading& {
        return *std::max_element(all.begin(), all.end(),
                                 [&](const auto& a, const auto& b) { return merit(a) < merit(b); });
    };
    const auto width = [](const reading& read) {
        return std::tuple(read.explained, read.solutions.size());
    };
    // Solutions come first, since a misreading can hardly give one.
    const auto likelihood = [&](const reading& read) {
        const bool is_right = is_enough(read.solutions, asked) && !read.fault;
        const bool can_be_blamed = !is_right && !read.misfit && !read.may_be_moves;
        return std::tuple(is_right, !read.solutions.empty(), can_be_blamed, width(read));
    };
    const reading& widest = best_by(width);
    return widest.misfit ? widest : best_by(likelihood);
}

}  // namespace queens::check
