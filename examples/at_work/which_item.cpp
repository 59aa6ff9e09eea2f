// A check that names the item at fault, because both compilers print a template's arguments.
#include <algorithm>
#include <iterator>

enum class state { idle, running, failed, none };  // none stays last

struct transition {
    state from;
    state to;
};

constexpr transition moves[] = {
    {state::idle, state::running}, {state::running, state::idle}, {state::running, state::failed}};

// The first state that no move leads to, or else none.
constexpr state first_dead_state() {
    for (int number = 0; number < static_cast<int>(state::none); ++number) {
        const auto each = static_cast<state>(number);
        const auto leads_there = [each](transition made) { return made.to == each; };
        if (std::none_of(std::begin(moves), std::end(moves), leads_there)) {
            return each;
        }
    }
    return state::none;
}

template <state Found>
constexpr bool is_none() {
    static_assert(Found == state::none, "no move leads to this state");
    return true;
}

static_assert(is_none<first_dead_state()>());
