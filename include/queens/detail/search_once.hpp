// The oversized array: the same table as table_of gives, from one search in place of two.
//
// Search into an array that is larger than it needs to be, and then copy what was found into one of
// the right size. Nothing names the large one at run time, so it stays out of the program.
// docs/reference.md has the one exception: an unnamed namespace, on GCC without optimisation.
#pragma once

#include <array>
#include <cstddef>

#include <queens/board.hpp>
#include <queens/table.hpp>

namespace queens::detail {

struct oversized_array {
    static constexpr std::size_t room = 1024;

    board boards[room];
    std::size_t count = 0;  // of all that was found, which may be more than there was room for
};

/// The search's `emit`. A lambda would be a new type for each part, and the solver compiled anew.
struct keep_in {
    oversized_array* found;

    constexpr void operator()(board next) const {
        if (found->count < oversized_array::room) {
            found->boards[found->count] = next;
        }
        ++found->count;
    }
};

/// A function, because GCC 12 would run a lambda that is called on the spot twice.
constexpr oversized_array run_search(auto search) {
    oversized_array found;
    keep_in keep{&found};
    search(keep);
    return found;
}

template <auto search>
inline constexpr auto found_by = run_search(search);

template <auto search>
constexpr auto search_once() {
    constexpr std::size_t count = found_by<search>.count;
    if constexpr (count > oversized_array::room) {
        return table_of<board, search>;
    } else {
        std::array<board, count> table{};
        const board* next = found_by<search>.boards;
        for (board& copy : table) {
            copy = *next++;
        }
        return table;
    }
}

}  // namespace queens::detail
