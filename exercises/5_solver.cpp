// Write a solver of your own, and make it a split one: part k emits the solutions whose first queen
// is in column k. Each part has a budget of its own, so it can reach n = 9, where the whole solver
// in examples/own_solver.cpp runs out on Clang. You need board, with_queen, column_of and attacks.
//
// Edit only between the two EDIT lines. You are done when this prints nothing:
//     c++ -std=c++20 -Iinclude -Wfatal-errors -fsyntax-only exercises/5_solver.cpp
#include <algorithm>
#include <type_traits>

#include <queens/queens.hpp>

// EDIT FROM HERE
struct mine {
    template <int N>
    static constexpr int parts = N;

    template <int N>
    static constexpr void solve(int part, auto emit) {}
};
// EDIT UP TO HERE

/// How often the solver calls emit, with a board or with anything else.
template <int N>
constexpr int emitted() {
    int count = 0;
    auto tally = [&count](const auto&...) { ++count; };
    for (int part = 0; part < mine::parts<N>; ++part) {
        mine::solve<N>(part, tally);
    }
    return count;
}

// These two are false, and no error, if the solver cannot run at compile time.
template <int N>
concept is_silent = std::bool_constant<emitted<N>() == 0>::value;

template <int N>
concept is_right = std::bool_constant<queens::audit<mine, N>() == queens::finding{}>::value;

static_assert(!is_silent<4>,
              "TO DO: in solve, call emit(board) for each solution that starts in column `part`");

/// verify explains the first small size that is wrong. No other is tried, so it says so once.
template <int N, int... Rest>
constexpr bool is_right_from() {
    if constexpr (N == 9) {
        return std::ranges::equal(queens::solutions<N, mine>, queens::solutions<N>);
    } else if constexpr (queens::verify<mine, N> && is_right<N>) {
        return is_right_from<Rest...>();
    } else {
        return true;  // verify has spoken
    }
}

static_assert(is_right_from<4, 5, 6, 1, 2, 3, 9>(),
              "TO DO: n = 9 is wrong. Print audit<mine, 9>() at run time to see why");
