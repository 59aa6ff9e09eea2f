// A call that passes `emit` on also looks in the namespaces of its type. Whatever it finds there
// must not take the place of the user's own function.
#include <utility>

#include <queens/queens.hpp>

namespace theirs {

/// Each name gets the worst match that there is, so that any other function of that name would win.
struct anything {
    constexpr anything(const auto& /*argument*/) {}
};

struct own {};

#define OWN_FUNCTION(name)                                                                        \
    constexpr own name(anything, anything = 0, anything = 0) { return {}; }                       \
    constexpr bool calls_own_##name(auto emit) {                                                  \
        const int items[]{2, 3, 5};                                                               \
        const own results[]{name(emit), name(&emit), name(3, emit), name(items, items + 3, emit), \
                            name(items, std::size(items), emit)};                                 \
        return std::size(results) == 5;                                                           \
    }

// From queens::detail and a solver's namespace; from the item's, which is std; from the visitor's.
OWN_FUNCTION(add_each)
OWN_FUNCTION(count)
OWN_FUNCTION(full_board)
OWN_FUNCTION(gather)
OWN_FUNCTION(generate_and_test)
OWN_FUNCTION(join)
OWN_FUNCTION(sum)
OWN_FUNCTION(move)
OWN_FUNCTION(place)

constexpr bool calls_its_own(auto emit) {
    return calls_own_add_each(emit) && calls_own_count(emit) && calls_own_full_board(emit) &&
           calls_own_gather(emit) && calls_own_generate_and_test(emit) && calls_own_join(emit) &&
           calls_own_sum(emit) && calls_own_move(emit) && calls_own_place(emit);
}

struct solver {
    template <int N>
    static constexpr void solve(auto emit) {
        if (calls_its_own(emit)) {
            queens::for_each_solution<N>(emit);
        }
    }
};

}  // namespace theirs

constexpr auto search = [](auto emit) { emit({theirs::calls_its_own(emit), 0}); };

static_assert(queens::table_of<std::pair<bool, int>, search>[0].first);
static_assert(queens::solution_count<4, theirs::solver> == 2);

constexpr void place(int /*row*/, auto /*emit*/) {}

constexpr int visits = [] {
    int found = 0;
    queens::for_each_solution<4, theirs::solver>([&found](queens::board) { ++found; });
    return found;
}();

static_assert(visits == 2);
