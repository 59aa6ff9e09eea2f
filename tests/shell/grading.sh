#!/usr/bin/env bash
# grading.sh PROGRAM COMPILER...: the commands of docs/grading.md, as they stand, on students' work.
# shellcheck source=tests/shell/learner.sh
source "$(dirname "$0")/learner.sh" "${@:2}"
ln -sf "$1" scripts/run

block() { block_in grading.md sh "$1"; }

# It prompts unless it is given a size. It finds the boards in the opposite order, and has its own line ends.
cat >solver.awk <<'END'
function show(    row, column, text) {
    for (row = 1; row <= n; row++) {
        if (as == "pairs") text = text ",(" row "," queen[row] ")"
        if (as == "lists") text = text ", " queen[row] - 1
        for (column = 1; as == "grids" && column <= n; column++) text = text (column == queen[row] ? "Q" : "x") (column < n ? " " : "\r\n")
    }
    total++
    if (as == "grids") print text; else printf "Solution %d: [%s]\r\n", total, substr(text, 2)
}
function place(row,    column) {
    if (row > n) { show(); return }
    for (column = n; column >= 1; column--) {
        if (down[column] || left[row + column] || right[row - column]) continue
        down[column] = left[row + column] = right[row - column] = 1
        queen[row] = column
        place(row + 1)
        down[column] = left[row + column] = right[row - column] = 0
    }
}
BEGIN {
    if (!n) { printf "Size of the N-Queens board (max. 8): "; getline n; n += 0 }
    place(1)
    print total + 0 " in all, for " n " x " n "."
}
END

# graded STATUS SED_COMMAND: by $command, for that program printing $shape, with this edit of what it prints.
graded() {
    printf '#!/bin/sh\nawk -v n=%s -v as=%s -f solver.awk | sed '\''%s'\''\n' "\$1" "$shape" "$2" >mine
    chmod +x mine
    expect_status "$1" bash -c "$command" >said
    said=$(grep '^[<>]' said || true)
}
right_and_silent() { graded 0 "$1" && expect_equal "$(<said)$errors" ""; }
lacks_all() { graded 1 d && expect_equal "$(cut -c 1 <<<"$said" | uniq -c | xargs)" "92 >"; }
takes_other_sizes() { for n in 4 7; do command=${command/n=8/n=$n} right_and_silent ''; done; }

shape=grids command=$(block 'grids()')
right_and_silent ''
right_and_silent 's/x/./g; s/ //g'
graded 1 1,9d
expect_equal "$said" "> .......Q ...Q.... Q....... ..Q..... .....Q.. .Q...... ......Q. ....Q..."
graded 1 '8s/Q x x x/x x x Q/'
expect_in "$said" "< .......Q ...Q.... Q....... ..Q..... .....Q.. .Q...... ......Q. .......Q"
graded 1 '2s/^/x /'
expect_in "$said" "< .......Q ....Q.... Q"
lacks_all
takes_other_sizes
command=${command/Qx./Qx._} right_and_silent 's/x/_/g'

shape=lists command=$(block 'lists()')
right_and_silent ''
right_and_silent 's/[][,]//g'
graded 1 1p
expect_equal "$said" "< 7 3 0 2 5 1 6 4"
graded 1 '1s/ 7,/ 17,/'
expect_equal "$said" $'< 17 3 0 2 5 1 6 4\n> 7 3 0 2 5 1 6 4'
lacks_all
takes_other_sizes
command=${command/| tr 1-8 0-7/} right_and_silent y/01234567/12345678/

shape=pairs command=$(block 'diff -w')
right_and_silent ''
graded 1 1d
expect_equal "$said" "> [(1, 8), (2, 4), (3, 1), (4, 3), (5, 6), (6, 2), (7, 7), (8, 5)]"
graded 1 1p
expect_equal "$said" "< [(1,8),(2,4),(3,1),(4,3),(5,6),(6,2),(7,7),(8,5)]"
graded 1 '1s/(8,5)/(8,8)/'
expect_match "$said" '^< [^>]*8,8[^>]*> [^>]*$'
lacks_all

mkdir clone && mv include scripts clone && cd clone || exit
export CXX=$scratch/compiler GIT_{AUTHOR,COMMITTER}_NAME=test GIT_{AUTHOR,COMMITTER}_EMAIL=test@example.invalid
export GIT_CONFIG_GLOBAL=/dev/null
mkdir -p exercises/answers
made_up 9_fold 0
echo 'constexpr int n = 8;' >exercises/answers/9_fold.inc
git init -q
git add .
git commit -q -m "The course"

# marked STATUS TEXT [SED_COMMAND]: the teacher's command, for the exercise after a student's edit.
marked() {
    [[ $# == 2 ]] || git show HEAD:"$file" | sed "$3" >submission.cpp
    said=$(bash -c "$(block submission.cpp)")
    expect_equal "${said##*$'\n'}" "$1"
    expect_in "$said" "$2"
    rm -f submission.cpp
    expect_equal "$(git status --porcelain)" ""
}
marked 0 "1 of 1 done" $'s/n = 0/n = 8/; s/$/\r/'
marked 0 "1 of 1 done" '1s/.*/#include <numeric>/; s/n = 0/n = gcd(8, 16)/; 2s/^/using namespace std; /'
marked 1 "at least 8" 's/n >= 8/true/'
marked 1 "answers/9_fold.inc" 's|.*n = 0.*|#include "answers/9_fold.inc"|'
marked 2 "submission.cpp has lost its EDIT lines" '/EDIT/d; s/n = 0/n = 8/'
marked 2 "submission.cpp is missing"

# The handout has no answer: neither the stored one, nor one that the teacher has tried.
made_up 9_fold 8
bash -c "$(block ../handout)"
cd ../handout || exit
expect_equal "$(git ls-files exercises) $(git rev-list --count HEAD)" "$file 1"
learn 1 scripts/learn
