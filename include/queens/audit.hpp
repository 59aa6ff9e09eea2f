// Find what is wrong with a solver. A count cannot: it may be right while the boards are wrong.
//
// Shows: a constexpr function is still a function. Call audit at run time, and a debugger can step
// through a solver that failed at compile time.
#pragma once

#include <array>
#include <cstddef>

#include <queens/board.hpp>
#include <queens/detail/preconditions.hpp>
#include <queens/finding.hpp>
#include <queens/for_each_solution.hpp>
#include <queens/is_solution.hpp>
#include <queens/solutions.hpp>
#include <queens/solver.hpp>

namespace queens {

namespace detail {

/// Is shown a solver's boards one by one, and ticks them off in solutions<N>.
template <int N>
class examiner {
public:
    constexpr void examine(board added) {
        if (first_.kind == fault::none) {
            first_ = {fault_of(added), added};
        }
    }

    [[nodiscard]] constexpr bool has_found_a_fault() const { return first_.kind != fault::none; }

    [[nodiscard]] constexpr finding verdict() const {
        if (first_.kind != fault::none) {
            return first_;
        }
        for (std::size_t i = 0; i < ticked_.size(); ++i) {
            if (!ticked_[i]) {
                return {fault::missing, solutions<N>[i]};
            }
        }
        return {};
    }

private:
    constexpr fault fault_of(board added) {
        if (added.size() != N) {
            return fault::wrong_size;
        }
        if (added.queen_count() < N) {
            return fault::too_few_queens;
        }
        if (!is_solution(added)) {
            return fault::attacking;
        }
        bool& ticked = ticked_[index_of(added)];
        if (ticked) {
            return fault::repeated;
        }
        ticked = true;
        return fault::none;
    }

    /// A binary search. The table is complete, so every solution is there.
    static constexpr std::size_t index_of(board solution) {
        std::size_t low = 0;
        for (std::size_t high = solutions<N>.size(); high - low > 1;) {
            const std::size_t middle = (low + high) / 2;
            if (solution < solutions<N>[middle]) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return low;
    }

    finding first_;
    std::array<bool, solutions<N>.size()> ticked_{};
};

}  // namespace detail

/// Runs the solver and gives its first fault, or fault::none. N is 1..12.
template <class Solver, int N>
    requires solver_for<Solver, N>
constexpr finding audit() {
    detail::examiner<N> judge;
    for_each_solution<N, Solver>([&judge](board added) { judge.examine(added); });
    return judge.verdict();
}

}  // namespace queens
