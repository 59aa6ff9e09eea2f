// A call that passes `add` on also looks in the namespaces of its type. Whatever it finds there
// must not take the place of the user's own function.
#include <utility>

#include <queens/queens.hpp>

namespace theirs {

/// Each name gets the worst match that there is, so that any other function of that name would win.
struct anything {
    constexpr anything(const auto& /*argument*/) {}
};

struct own {};

// NOLINTBEGIN(bugprone-macro-parentheses): they would stop the look-up that is being tested
#define OWN_FUNCTION(name)                                                                   \
    template <class = void>                                                                  \
    constexpr own name(anything, anything = 0, anything = 0) {                               \
        return {};                                                                           \
    }                                                                                        \
    constexpr bool calls_own_##name(auto add) {                                              \
        const int items[]{2, 3, 5};                                                          \
        const own results[]{name(add),         name(&add),     name(3, add),                 \
                            name<int>(3, add), name<int>(add), name(items, items + 3, add)}; \
        return std::size(results) == 6;                                                      \
    }
// NOLINTEND(bugprone-macro-parentheses)

// From the library's namespaces; from the item's, which is std; and from the visitor's.
OWN_FUNCTION(by_reference)
OWN_FUNCTION(conversion)
OWN_FUNCTION(count)
OWN_FUNCTION(fill)
OWN_FUNCTION(gather)
OWN_FUNCTION(join)
OWN_FUNCTION(one_part)
OWN_FUNCTION(move)
OWN_FUNCTION(place)

constexpr bool calls_its_own(auto add) {
    return calls_own_by_reference(add) && calls_own_count(add) && calls_own_fill(add) &&
           calls_own_gather(add) && calls_own_join(add) && calls_own_conversion(add) &&
           calls_own_one_part(add) && calls_own_move(add) && calls_own_place(add);
}

/// With `auto` as its return type, even solver_for compiles its body.
struct solver {
    template <int N>
    static constexpr auto solve(auto add) {
        if (calls_its_own(add)) {
            queens::for_each_solution<N>(add);
        }
    }
};

}  // namespace theirs

struct cannot_start_blank {
    const bool first;
    int second;
};

constexpr auto search = [](auto add) { add({theirs::calls_its_own(add), 0}); };
constexpr auto search_part = [](int /*part*/, auto add) { search(add); };

static_assert(queens::table_of<std::pair<bool, int>, search>[0].first);
static_assert(queens::table_of<cannot_start_blank, search>[0].first);
static_assert(queens::table_in_parts<std::pair<bool, int>, 1, search_part>[0].first);
static_assert(queens::table_of<int, [](auto add) { add(theirs::calls_its_own(add)); }>[0] == 1);
static_assert(queens::solution_count<4, theirs::solver> == 2);
static_assert(queens::verify<theirs::solver, 4>);
static_assert(queens::audit<theirs::solver, 4>() == queens::finding{});

constexpr void place(int /*row*/, auto /*add*/) {}

constexpr int visits = [] {
    int found = 0;
    queens::for_each_solution<4, theirs::solver>([&found](queens::board) { ++found; });
    return found;
}();

static_assert(visits == 2);
