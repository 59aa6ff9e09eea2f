#!/usr/bin/env bash
# drawn_error.sh COMPILER...: where messages can be computed, verify's error draws the board.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"

expect_status 1 "$@" -fsyntax-only -include "$root/tests/support/learner.hpp" -x c++ - \
    <<<'static_assert(queens::verify<learner<mistake::stops_a_row_early>, 4>);'
expect_at_most 1 30
expect_in "$errors" $'too_few_queens: the solver added a board with too few queens.\nQ x x x\nx x x Q\nx Q x x\nx x x x\n'
"$@" -Werror -fsyntax-only "$root/examples/own_solver.cpp"
