// What a user can ask for.
#pragma once

namespace queens::cli {

inline constexpr int max_size = QUEENS_MAX_SIZE;
inline constexpr int max_domination_size = 8;
inline constexpr int max_steps_size = 8;

struct query {
    int size = 0;
    bool steps = false;
    bool dominate = false;
    bool distinct = false;
    int class_number = 0;  // from 1, or 0 for no class
    bool first = false;
    bool all = false;

    [[nodiscard]] constexpr int largest_size() const {
        if (steps) {
            return max_steps_size;
        }
        return dominate ? max_domination_size : max_size;
    }
};

/// What a query lists. `example` is --dominate alone: one board, and no total.
enum class mode { every, distinct, one_class, example, steps };

constexpr mode mode_of(const query& asked) {
    if (asked.steps) {
        return mode::steps;
    }
    if (asked.class_number != 0) {
        return mode::one_class;
    }
    if (asked.distinct) {
        return mode::distinct;
    }
    return asked.dominate && !asked.all ? mode::example : mode::every;
}

}  // namespace queens::cli
