#include <cstddef>

#include <queens/queens.hpp>

#include "catch.hpp"
#include "learner.hpp"
#include "oracle.hpp"

using queens::audit;
using queens::fault;
using queens::finding;

namespace {

/// The finding at run time, and the one that verify would report.
template <mistake Made, int N>
void check_finding(fault kind, const oracle::rows& where) {
    const finding found = audit<learner<Made>, N>();
    CHECK(found.kind == kind);
    CHECK(oracle::rows_of(found.where) == where);
    CHECK(found == queens::detail::grading::finding_for<learner<Made>, N>);
}

/// One solution a part, from the last to the first, and then the last `Extra` again.
template <int Extra>
struct backwards {
    template <int N>
    static constexpr int parts = queens::solution_count<N> + Extra;

    template <int N>
    static constexpr void solve(int part, auto add) {
        const auto& table = queens::solutions<N>;
        add(table[table.size() - 1 - static_cast<std::size_t>(part) % table.size()]);
    }
};

struct only_at_run_time {
    template <int N>
    static void solve(auto add) {
        for (const oracle::rows& rows : oracle::solutions(N)) {
            add(oracle::board_of(rows));
        }
    }
};

}  // namespace

TEST_CASE("a right solver passes, in any order and where the answer is nothing", "[audit]") {
    STATIC_REQUIRE(queens::verify<learner<mistake::none>, 1>);
    STATIC_REQUIRE(queens::verify<learner<mistake::none>, 2>);
    STATIC_REQUIRE(queens::verify<learner<mistake::none>, 3>);
    STATIC_REQUIRE(queens::verify<backwards<0>, 8>);
    STATIC_REQUIRE(audit<learner<mistake::none>, 6>().kind == fault::none);
    check_finding<mistake::none, 8>(fault::none, {});
}

TEST_CASE("audit takes solvers and sizes that verify cannot", "[audit]") {
    CHECK(audit<only_at_run_time, 9>() == finding{});
    CHECK(audit<learner<mistake::forgets_a_diagonal>, 8>().kind == fault::attacking);
}

TEST_CASE("each common mistake gets its fault and its board", "[audit]") {
    constexpr int e = oracle::empty;
    check_finding<mistake::wrong_size, 4>(fault::wrong_size, {1, 3, 0, 2, e, e, e, e});
    check_finding<mistake::stops_a_row_early, 4>(fault::too_few_queens, {0, 3, 1, e});
    check_finding<mistake::forgets_a_diagonal, 2>(fault::attacking, {0, 1});
    check_finding<mistake::tests_only_neighbouring_diagonals, 5>(fault::attacking, {1, 3, 0, 4, 2});
    check_finding<mistake::mirrors_the_middle_column, 5>(fault::repeated, {2, 4, 1, 3, 0});
    check_finding<mistake::stops_at_the_first, 4>(fault::missing, {2, 0, 3, 1});
    check_finding<mistake::ends_a_column_early, 4>(fault::missing, {1, 3, 0, 2});
    check_finding<mistake::leaves_a_mark, 5>(fault::missing, {0, 3, 1, 4, 2});
}

TEST_CASE("faults are found across parts", "[audit]") {
    const finding repeat{fault::repeated, queens::solutions<6>.back()};
    CHECK(audit<backwards<2>, 6>() == repeat);
    CHECK(queens::detail::grading::finding_for<backwards<2>, 6> == repeat);
    CHECK(audit<backwards<-2>, 6>() == finding{fault::missing, queens::solutions<6>.front()});
}
