// Mend a solver. This one searches the left half of the first row and mirrors what it finds. It is
// right for n = 4, 6 and 8. Without -Wfatal-errors, a second error shows a bad board for n = 5.
//
// Edit only between the two EDIT lines. You are done when this prints nothing:
//     c++ -std=c++20 -Iinclude -Wfatal-errors -fsyntax-only exercises/4_mend.cpp
#include <type_traits>

#include <queens/queens.hpp>

/// Emits each solution whose first queen is in this column.
template <int N>
constexpr void starting_in(int column, auto emit) {
    queens::for_each_solution<N>([&](queens::board found) {
        if (found.column_of(0) == column) {
            emit(found);
        }
    });
}

// EDIT FROM HERE
struct halves {
    template <int N>
    static constexpr void solve(auto emit) {
        for (int column = 0; column < (N + 1) / 2; ++column) {
            starting_in<N>(column, [&](queens::board found) {
                emit(found);
                emit(transformed(found, queens::symmetry::mirror_left_right));
            });
        }
    }
};
// EDIT UP TO HERE

/// Whether audit finds this. It is false, and no error, if the solver cannot run at compile time.
template <int N, queens::fault Kind>
concept has = std::bool_constant<queens::audit<halves, N>().kind == Kind>::value;

static_assert(!has<5, queens::fault::repeated>,
              "TO DO: for n = 5 some boards come twice. Which column is its own mirror image?");

/// The first size that is not right, so that one mistake gets one error.
constexpr int size_to_verify() {
    if (!has<5, queens::fault::none>) {
        return 5;
    }
    return has<4, queens::fault::none> ? 7 : 4;
}

static_assert(queens::verify<halves, size_to_verify()>);
