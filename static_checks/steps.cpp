// What --steps lists is the whole search. Each position extends an earlier one by a queen that
// nothing attacks, and none comes twice. There are as many as published, so none is missing.
#include <array>
#include <cstddef>
#include <span>

#include <queens/backtracking_steps.hpp>
#include <queens/solutions.hpp>
#include <queens/square.hpp>

#include "lookup/look_up.hpp"
#include "published.hpp"
#include "vocabulary.hpp"

namespace queens::checks {

/// Whether the step is the parent and one more queen, in this row, that nothing attacks.
constexpr bool extends(board parent, board step, int row) {
    const square newest{row, step.column_of(row)};
    for (int above = 0; above < row; ++above) {
        if (attacks({above, parent.column_of(above)}, newest)) {
            return false;
        }
    }
    return parent.with_queen(newest) == step;
}

struct walk {
    std::array<int, 9> by_queens{};
    bool goes_depth_first = true;
    bool meets_the_solutions_in_order = true;
};

template <int N>
constexpr walk walk_through(std::span<const board> steps) {
    walk seen{.by_queens = {1}, .goes_depth_first = steps.front() == board(N)};
    board latest[9] = {steps.front()};  // for each number of queens, the last position with it
    std::size_t before = 0;
    for (const board step : steps.subspan(1)) {
        const int count = step.queen_count();
        const auto queens = static_cast<std::size_t>(count);
        if (queens > before + 1 || !extends(latest[queens - 1], step, count - 1) ||
            !(latest[queens] < step)) {
            seen.goes_depth_first = false;
        }
        if (count == N && step != solutions<N>.at(static_cast<std::size_t>(seen.by_queens[N]))) {
            seen.meets_the_solutions_in_order = false;
        }
        ++seen.by_queens[queens];
        latest[queens] = step;
        before = queens;
    }
    return seen;
}

/// Not a local constant, which Clang would work out again when its function is called.
template <int N>
inline constexpr walk walked = walk_through<N>(backtracking_steps<N>);

/// --first ends with the first solution, or lists all where there is none.
template <int N>
constexpr bool first_stops_at_a_solution(std::span<const board> steps) {
    const cli::answer found = cli::look_up({.size = N, .steps = true, .first = true});
    const std::span<const board> shown = found.boards();
    return found.total == steps.size() && shown.data() == steps.data() &&
           shown.back() == (solutions<N>.empty() ? steps.back() : *solutions<N>.begin());
}

static_assert(for_sizes<1, cli::max_steps_size>([]<int N> {
    constexpr std::span<const board> steps = cli::look_up({.size = N, .steps = true}).boards();
    static_assert(steps.data() == backtracking_steps<N>.data());
    static_assert(steps.size() == backtracking_steps<N>.size());
    static_assert(cli::look_up({.size = N, .steps = true, .all = true}).shown == steps.size());
    static_assert(first_stops_at_a_solution<N>(steps));

    static_assert(walked<N>.goes_depth_first);
    static_assert(walked<N>.meets_the_solutions_in_order);
    static_assert(walked<N>.by_queens == published::positions_by_queens[N - 1]);
}));

}  // namespace queens::checks
