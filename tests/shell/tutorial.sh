#!/usr/bin/env bash
# tutorial.sh PROGRAM COMPILER...: types the tutorial's blocks into one file, section by section.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
compile=("${@:2}" -O0 minimal.cpp)
cd "$scratch"
cp "$root"/include/queens/{table,table_in_parts}.hpp .

block() { block_in tutorial.md cpp "$1"; }
rule=$(block '// The rule')
search=$(block '// The search')
count_and_fill=$(block '// Count')
assert_and_print=$(block '// Assert')
assertion=${assert_and_print%%// Print*}
squares=$(block 'squares<8>')
includes=$(block '#include <iostream>')
table_of=$(block 'auto find_all')
table_for_each_column=$(block '// A search, and so')
all_tables=$(block '// All those tables')
asking_main=$(block 'std::cin')
table_in_parts=$(block '// A part is')
split_by_hand=$(block '// By hand')
which_time=$(block '// One function')
opening=$(block '// Not constexpr')
end_of_main=$(block 'std::cout << earlier')

type_in() { printf '%s\n' "$@" >minimal.cpp; }
change() { sed -i.old "$1" minimal.cpp; }
run() { "${compile[@]}" && ./a.out; }

# Sections 2 to 4, and then 5.
type_in "$rule" "$search" "$count_and_fill" "$assert_and_print"
expect_equal "$(run)" "$("$1" 8)"
type_in "$includes" "$rule" "$search" "$squares" "$table_of" "$assert_and_print"
expect_equal "$(run)" "$("$1" 8)"

# Section 6.
top=("$includes" "$rule" "$search")
middle=("$assertion" "$table_for_each_column" "$all_tables")
type_in "${top[@]}" "$table_of" "${middle[@]}" "$asking_main"
expect_equal "$(run <<<3)" "18 solutions start there"
expect_status 1 ./a.out <<<8
expect_in "$(nm -C a.out)" starting_in
expect_not_in "$(nm -C a.out)" is_free

# Section 7.
if for_a_maintainer; then
    change 's/size = 8/size = 10/'
    expect_status 1 "${compile[@]}" -fsyntax-only -Wfatal-errors
    [[ $errors == *"exceeds limit"* || $errors == *"step limit"* ]] || fail "not over the budget: $errors"
    type_in "${top[@]}" "$table_in_parts" "${middle[@]}" "$split_by_hand" "$asking_main"
    change 's/size = 8/size = 10/'
    expect_equal "$(run <<<0)" "64 solutions start there"
fi

# Section 8.
type_in "${top[@]}" "$table_in_parts" "${middle[@]}" "$split_by_hand" "$which_time" "$opening" \
    "${asking_main%\}}" "$end_of_main" '}'
expect_in "$(run <<<3)" "compile time, then run time"
code() { grep -vE '^(#|//|$)' "$1"; }
diff <(code minimal.cpp) <(code "$root/examples/grown.cpp")

# refuses COLUMNS FAULT
refuses() {
    change "s/opening([0-9, ]*)/opening($1)/"
    expect_status 1 "${compile[@]}" -fsyntax-only
    expect_in "$errors" "$2"
}
refuses '0, 1' the_two_queens_attack_each_other
refuses '0, 8' a_column_is_off_the_board
refuses '8, 0' a_column_is_off_the_board
