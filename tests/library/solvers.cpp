#include <algorithm>
#include <vector>

#include <queens/queens.hpp>
#include <queens/solvers/backtracking.hpp>
#include <queens/solvers/glaisher.hpp>
#include <queens/solvers/permutations.hpp>
#include <queens/solvers/templates.hpp>

#include "catch.hpp"
#include "oracle.hpp"

namespace solvers = queens::solvers;

template <class Solver, int N = 8>
void check_against_oracle() {
    if constexpr (N > 1) {
        check_against_oracle<Solver, N - 1>();
    }
    CAPTURE(N);
    CHECK(oracle::table_from(queens::solutions<N, Solver>) == oracle::solutions(N));
    CHECK(queens::solution_count<N, Solver> == std::ssize(oracle::solutions(N)));

    std::vector<queens::board> at_run_time;
    queens::for_each_solution<N, Solver>(
        [&](queens::board found) { at_run_time.push_back(found); });
    std::sort(at_run_time.begin(), at_run_time.end());
    CHECK(oracle::table_from(at_run_time) == oracle::solutions(N));
}

TEST_CASE("backtracking", "[solvers]") { check_against_oracle<solvers::backtracking>(); }
TEST_CASE("bitboard", "[solvers]") { check_against_oracle<solvers::bitboard>(); }
TEST_CASE("permutations", "[solvers]") { check_against_oracle<solvers::permutations>(); }
TEST_CASE("glaisher", "[solvers]") { check_against_oracle<solvers::glaisher>(); }
TEST_CASE("templates", "[solvers]") { check_against_oracle<solvers::templates>(); }

#ifdef QUEENS_WITH_HANA
#include <queens/solvers/boost_hana.hpp>
TEST_CASE("boost_hana", "[solvers]") { check_against_oracle<solvers::boost_hana>(); }
#endif
