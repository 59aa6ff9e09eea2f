#!/usr/bin/env bash
# one_line.sh COMPILER...: the mistakes that fit on one line are refused, each for its own reason.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
compile=("$@" "-I$root/tests/support" -include queens/queens.hpp -fsyntax-only -x c++ -)

# refused LINE [FLAGS...]
refused() { expect_status 1 "${compile[@]}" "${@:2}" <<<"using namespace queens; $1"; }

# takes_up_to LARGEST EXPRESSION [FLAGS...]
takes_up_to() {
    refused "void run() { static_cast<void>($2); }" -Wfatal-errors "${@:3}"
    expect_in "$(first_error)" "takes only the sizes 1..$1"
}
for use in 'solutions<13>' 'solutions<0>' 'solution_count<-1>' 'distinct_solutions<13>' 'audit<solvers::bitboard, 13>()' \
    'for_each_solution<1000>([](board) {})' 'solvers::bitboard::solve<13>(0, [](board) {})'; do
    takes_up_to 12 "$use"
done
for use in 'backtracking_steps<9>' 'dominating_sets<9>' 'distinct_dominating_sets<9>' \
    'independent_domination_number<0>' 'verify<solvers::bitboard, 9>'; do
    takes_up_to 8 "$use"
done
for solver in backtracking glaisher permutations templates $(! has_boost "$@" || echo boost_hana); do
    takes_up_to 8 "solutions<12, solvers::$solver>" -include "queens/solvers/$solver.hpp"
done

# misuse BOARD CAUSE
misuse() { refused "constexpr board wrong = $1;" && expect_in "$errors" "$2"; }
misuse 'board(13)' size_outside_0_to_12
misuse 'board(4).with_queen({0, 4})' queen_off_the_board
misuse 'board::from_columns({2, 4, 1, 3})' queen_off_the_board
misuse 'board(4).with_queen({0, 1}).with_queen({0, 3})' second_queen_in_a_row
misuse 'transformed(board::from_columns({1, 1}), symmetry::rotate_90)' second_queen_in_a_row
misuse 'transformed(solutions<4>[0], static_cast<symmetry>(8))' not_a_symmetry

# sentence_for FAULT: as a pattern, since C++26 has other words for it.
sentence_for() {
    case $1 in
        wrong_size) echo 'wrong.size: .* (not N x N|of the wrong size)' ;;
        too_few_queens) echo 'too.few.queens: .* (an empty row|with too few queens)' ;;
        attacking) echo 'attacking: .* two queens (on one column or diagonal|attack each other)' ;;
        repeated) echo 'repeated: .* more than once' ;;
        missing) echo 'missing: .* never (added it|this solution)' ;;
    esac
}

# graded MISTAKE SIZE FAULT COLUMNS
graded() {
    refused "static_assert(verify<learner<mistake::$1>, $2>);" -include learner.hpp
    expect_at_most 1 30
    expect_match "$(first_error)" "$(sentence_for "$3")"
    expect_in "$errors" "fault::$3"
    expect_in "$errors" "columns<$4>"
}
graded wrong_size 4 wrong_size '2, 4, 1, 3, 0, 0, 0, 0'
graded stops_a_row_early 4 too_few_queens '1, 4, 2, 0'
graded forgets_a_diagonal 6 attacking '1, 2, 3, 4, 5, 6'
graded tests_only_neighbouring_diagonals 5 attacking '2, 4, 1, 5, 3'
graded mirrors_the_middle_column 5 repeated '3, 5, 2, 4, 1'
graded stops_at_the_first 8 missing '1, 6, 8, 3, 7, 4, 2, 5'
graded ends_a_column_early 6 missing '2, 4, 6, 1, 3, 5'
graded leaves_a_mark 5 missing '1, 4, 2, 5, 3'
