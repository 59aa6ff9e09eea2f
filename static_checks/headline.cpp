// The number of ways to place n queens, as published (OEIS A000170). The compiler finds each one.
#include <queens/solutions.hpp>

using queens::solution_count;

static_assert(solution_count<1> == 1);
static_assert(solution_count<2> == 0);
static_assert(solution_count<3> == 0);
static_assert(solution_count<4> == 2);
static_assert(solution_count<5> == 10);
static_assert(solution_count<6> == 4);
static_assert(solution_count<7> == 40);
static_assert(solution_count<8> == 92);
