#!/usr/bin/env bash
# examples.sh PROGRAM FOLDER: the examples, built in FOLDER, print what they should.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"

expect_equal "$("$2/example_minimal")" "$("$1" 8)"
expect_status 0 "$2/example_own_solver"
expect_status 0 "$2/example_sine"
expect_status 0 "$2/example_exp_and_log"
expect_equal "$("$2/example_plain_solver")" "Columns read as counted from 1: no fault found
Columns read as counted from 0: a queen is off the board"
[[ ! -e $2/example_boost_hana ]] || expect_equal "$("$2/example_boost_hana")" $'bitboard 4\nglaisher 4'
