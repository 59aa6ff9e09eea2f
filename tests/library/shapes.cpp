// Solvers at the edges of what the two shapes allow.
#include <algorithm>
#include <array>
#include <vector>

#include <queens/queens.hpp>

#include "catch.hpp"

using queens::board;
using queens::solutions;

namespace {

/// Adds sizes in no order, with repeats, and through copies of add.
template <int Count>
struct jumble {
    template <int N>
    static constexpr void solve(auto add) {
        for (int i = 0; i < Count; ++i) {
            auto copy = add;
            copy(board(i * 7 % 13));
        }
    }
};

template <int Parts>
struct one_board_a_part {
    template <int N>
    static constexpr int parts = Parts;

    template <int N>
    static constexpr void solve(int part, auto add) {
        add(board(12 - part % 13));
    }
};

struct by_reference {
    template <int N>
    static constexpr void solve(auto& add) {
        queens::for_each_solution<N>(add);
    }
};

/// As a split solver it is right, and as a whole one it finds nothing.
struct both_shapes {
    template <int N>
    static constexpr int parts = 1;

    template <int N>
    static constexpr void solve(int /*part*/, auto add) {
        struct wrapped {
            board inner;
            constexpr operator board() const { return inner; }
        };
        queens::for_each_solution<N>([&](board found) { add(wrapped{found}); });
    }

    template <int N>
    static constexpr void solve(auto /*add*/) {}
};

template <class Solver>
constexpr bool is_accepted = requires { solutions<4, Solver>; };

template <class Solver>
void check_table_is_the_sorted_emission() {
    std::vector<board> added;
    queens::for_each_solution<4, Solver>([&](board found) { added.push_back(found); });
    std::sort(added.begin(), added.end());
    const auto& table = solutions<4, Solver>;
    CHECK(std::vector<board>(table.begin(), table.end()) == added);
}

}  // namespace

TEST_CASE("a table is what was added, sorted, with nothing removed", "[shapes]") {
    check_table_is_the_sorted_emission<jumble<0>>();
    check_table_is_the_sorted_emission<jumble<27>>();
    check_table_is_the_sorted_emission<jumble<1025>>();
    check_table_is_the_sorted_emission<one_board_a_part<0>>();
    check_table_is_the_sorted_emission<one_board_a_part<260>>();  // more than a fold can take
}

TEST_CASE("for_each_solution keeps the solver's order and the visitor's state", "[shapes]") {
    struct {
        std::vector<int> sizes;
        void operator()(board found) { sizes.push_back(found.size()); }
    } visitor;
    queens::for_each_solution<4, jumble<3>>(visitor);
    queens::for_each_solution<4, one_board_a_part<2>>(visitor);
    queens::for_each_solution<4>(visitor);
    CHECK(visitor.sizes == std::vector{0, 7, 1, 12, 11, 4, 4});
}

TEST_CASE("a solver may take add by reference", "[shapes]") {
    STATIC_REQUIRE(solutions<5, by_reference> == solutions<5>);
    STATIC_REQUIRE(queens::verify<by_reference, 5>);
    CHECK(queens::audit<by_reference, 5>() == queens::finding{});
}

TEST_CASE("of two shapes the split one counts, and it may add what converts to a board",
          "[shapes]") {
    STATIC_REQUIRE(queens::solution_count<4, both_shapes> == 2);
    STATIC_REQUIRE(queens::verify<both_shapes, 4>);
}

TEST_CASE("a type that is no solver is refused", "[shapes]") {
    STATIC_REQUIRE(is_accepted<jumble<0>>);
    STATIC_REQUIRE(!is_accepted<int>);
    STATIC_REQUIRE(!is_accepted<board>);
    STATIC_REQUIRE(queens::solver_for<jumble<0>, 4>);
    STATIC_REQUIRE(queens::solver_for<one_board_a_part<2>, 4>);
    STATIC_REQUIRE(!queens::solver_for<int, 4>);
}
