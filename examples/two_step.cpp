// From a std::vector at compile time to a table that lasts. This needs GCC 12 or later.
#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include <queens/queens.hpp>

#ifdef __cpp_lib_constexpr_vector

constexpr std::vector<queens::board> find_all() {
    std::vector<queens::board> found;
    queens::for_each_solution<6>([&found](queens::board next) { found.push_back(next); });
    return found;
}

// The two-step: search for the size, and search again for the boards.
constexpr auto in_two_steps() {
    constexpr std::size_t count = find_all().size();
    std::array<queens::board, count> table;
    const std::vector<queens::board> found = find_all();
    std::copy_n(found.begin(), count, table.begin());
    return table;
}

static_assert(in_two_steps().size() == queens::solution_count<6>);

#endif
