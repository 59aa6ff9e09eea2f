// The whole library, but for <queens/print.hpp> and most of the solvers in <queens/solvers/>.
// It includes no Boost and no streams, and searches nothing until a table is named.
#pragma once

#include <queens/audit.hpp>
#include <queens/backtracking_steps.hpp>
#include <queens/board.hpp>
#include <queens/board_error.hpp>
#include <queens/distinct_solutions.hpp>
#include <queens/domination.hpp>
#include <queens/filtered.hpp>
#include <queens/finding.hpp>
#include <queens/for_each_solution.hpp>
#include <queens/is_solution.hpp>
#include <queens/solutions.hpp>
#include <queens/solver.hpp>
#include <queens/square.hpp>
#include <queens/symmetry.hpp>
#include <queens/table.hpp>
#include <queens/table_in_parts.hpp>
#include <queens/verify.hpp>
