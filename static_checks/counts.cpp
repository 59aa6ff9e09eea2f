// Every total that the program can look up is the published one. No option leaves this out.
#include <utility>

#include "lookup/look_up.hpp"
#include "published.hpp"
#include "vocabulary.hpp"

namespace queens::checks {

constexpr bool has_total(const cli::query& asked, int published) {
    return std::cmp_equal(cli::look_up(asked).total, published);
}

static_assert(for_sizes<1, cli::max_size>([]<int N> {
    static_assert(has_total({.size = N}, published::solutions(N)));
    static_assert(has_total({.size = N, .distinct = true}, published::distinct_solutions(N)));
    static_assert(solution_count<N> == published::solutions(N));
}));

static_assert(for_sizes<1, cli::max_domination_size>([]<int N> {
    static_assert(has_total({.size = N, .dominate = true}, published::dominating_sets(N)));
    static_assert(has_total({.size = N, .dominate = true, .distinct = true},
                            published::distinct_dominating_sets(N)));
    static_assert(cli::look_up({.size = N, .dominate = true}).fewest_queens ==
                  published::dominating_queens(N));
    static_assert(independent_domination_number<N> == published::dominating_queens(N));
}));

static_assert(for_sizes<1, cli::max_steps_size>([]<int N> {
    static_assert(has_total({.size = N, .steps = true}, published::positions(N)));
}));

static_assert(cli::query{.steps = true}.largest_size() == 8);
static_assert(cli::query{}.largest_size() == QUEENS_MAX_SIZE);
static_assert(cli::query{.dominate = true}.largest_size() == 8);

}  // namespace queens::checks
