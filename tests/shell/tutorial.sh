#!/usr/bin/env bash
# tutorial.sh PROGRAM COMPILER...: types the tutorial's blocks into one file, section by section.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
compile=("${@:2}" -O0 minimal.cpp)
cd "$scratch"
cp "$root"/include/queens/{table,table_in_parts}.hpp .

# block NUMBER...: those blocks of C++, counted from the top of the page.
block() {
    for number; do
        awk -v n="$number" '/^```/ { on = /cpp/ && ++seen == n; next } on' "$root/docs/tutorial.md"
    done
}
assertion() { block 4 | sed '/^\/\/ Print/,$d'; }
run() { "${compile[@]}" && ./a.out; }

block 1 2 3 4 >minimal.cpp
expect_equal "$(run)" "$("$1" 8)"

block 6 1 2 5 7 4 >minimal.cpp
expect_equal "$(run)" "$("$1" 8)"

{ block 6 1 2 7 && assertion && block 8 9 10; } >section_6.cpp
cp section_6.cpp minimal.cpp
expect_equal "$(run <<<3)" "18 solutions start there"
expect_status 1 ./a.out <<<8
expect_in "$(nm -C a.out)" starting_in
expect_not_in "$(nm -C a.out)" is_free

sed 's/size = 8/size = 10/' section_6.cpp >minimal.cpp
expect_status 1 "${compile[@]}" -fsyntax-only -Wfatal-errors
[[ $errors == *"exceeds limit"* || $errors == *"step limit"* ]] || fail "not over the budget: $errors"
{ block 6 1 2 11 && assertion && block 8 9 12 10; } | sed 's/size = 8/size = 10/' >minimal.cpp
expect_equal "$(run <<<0)" "64 solutions start there"

{ block 6 1 2 11 && assertion && block 8 9 12 13 14 10 | sed '$d' && block 15 && echo '}'; } >section_8.cpp
cp section_8.cpp minimal.cpp
expect_in "$(run <<<3)" "compile time, then run time"
code() { grep -vE '^(#|//|$)' "$1"; }
diff <(code minimal.cpp) <(code "$root/examples/grown.cpp")
sed 's/opening(0, 2)/opening(0, 1)/' section_8.cpp >minimal.cpp
expect_status 1 "${compile[@]}" -fsyntax-only
expect_in "$errors" the_two_queens_attack_each_other
