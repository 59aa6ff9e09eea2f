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

}  // namespace queens::cli
