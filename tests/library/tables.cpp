#include <algorithm>
#include <array>
#include <type_traits>

#include <queens/queens.hpp>

#include "catch.hpp"
#include "oracle.hpp"

using queens::board;
using queens::filtered;
using queens::solutions;

namespace {

template <int N>
void check_named_tables() {
    if constexpr (N > 1) {
        check_named_tables<N - 1>();
    }
    CAPTURE(N);
    const oracle::table& sets = oracle::dominating_sets(N);
    CHECK(oracle::table_from(queens::distinct_solutions<N>) ==
          oracle::distinct(oracle::solutions(N)));
    CHECK(oracle::table_from(queens::backtracking_steps<N>) == oracle::steps(N));
    CHECK(oracle::table_from(queens::dominating_sets<N>) == sets);
    CHECK(oracle::table_from(queens::distinct_dominating_sets<N>) == oracle::distinct(sets));
    CHECK(queens::independent_domination_number<N> == oracle::board_of(sets.front()).queen_count());
}

constexpr bool is_cornered(board candidate) { return candidate.has_queen({0, 0}); }

oracle::table cornered(oracle::table boards) {
    std::erase_if(boards, [](const oracle::rows& rows) { return rows.front() != 0; });
    return boards;
}

constexpr board unsorted[] = {board(3), board(1), board(4), board(2)};

}  // namespace

TEST_CASE("the named tables are the oracle's", "[tables]") {
    STATIC_REQUIRE(std::is_same_v<decltype(solutions<8>), const std::array<board, 92>>);
    STATIC_REQUIRE(std::is_same_v<decltype(queens::solution_count<8>), const int>);
    check_named_tables<8>();
}

TEST_CASE("a size that needs a split search is the oracle's too", "[tables]") {
    STATIC_REQUIRE(queens::solvers::bitboard::parts<8> == 1);
    CHECK(oracle::table_from(solutions<9>) == oracle::solutions(9));
    CHECK(oracle::table_from(queens::distinct_solutions<9>) ==
          oracle::distinct(oracle::solutions(9)));
}

TEST_CASE("filtered takes a function or a lambda", "[tables]") {
    CHECK(oracle::table_from(filtered<solutions<8>, is_cornered>) ==
          cornered(oracle::solutions(8)));
    CHECK(oracle::table_from(filtered<queens::dominating_sets<8>, is_cornered>) ==
          cornered(oracle::dominating_sets(8)));
    constexpr auto off_the_corner = [](board candidate) { return !is_cornered(candidate); };
    CHECK(filtered<solutions<8>, off_the_corner>.size() == 88);
    CHECK(filtered<filtered<solutions<8>, off_the_corner>, is_cornered>.empty());
    CHECK(filtered<solutions<2>, off_the_corner>.empty());
}

TEST_CASE("filtered takes a plain array and keeps its order", "[tables]") {
    constexpr auto is_large = [](const board& candidate) { return candidate.size() > 1; };
    CHECK(filtered<unsorted, is_large> == std::array{board(3), board(4), board(2)});
}

TEST_CASE("is_smallest_of_class gives the distinct boards of a table of whole classes",
          "[tables]") {
    CHECK(oracle::table_from(filtered<solutions<7>, queens::is_smallest_of_class>) ==
          oracle::distinct(oracle::solutions(7)));
}
