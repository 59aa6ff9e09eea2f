#!/usr/bin/env bash
# grading.sh PROGRAM CHECKER COMPILER...: the commands of docs/grading.md, as they stand, on students' work.
# shellcheck source=tests/shell/learner.sh
source "$(dirname "$0")/learner.sh" "${@:3}"
ln -sf "$2" scripts/check
export QUEENS=$1

block() { block_in grading.md sh "$1"; }

# program FILE COMMAND
program() { printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod +x "$1"; }

program mine "\$QUEENS"
expect_equal "$(bash -c "$(block ./mine)")" "$(block_in grading.md text 'Read 92')"

expect_status 2 scripts/check 8 </dev/zero >said
expect_in "$(<said)" "over 16 MB"

# A checker that is built with sanitizers does not start in 20 MB, and a Mac cannot set such a limit.
in_20_mb() (ulimit -v 20000 && exec "$@")
if [[ $(uname) == Linux ]] && in_20_mb scripts/check --help &>/dev/null; then
    expect_status 2 in_20_mb scripts/check 8 </dev/zero >said
    expect_in "$(<said)" "out of memory"
fi

if command -v timeout >/dev/null; then
    # student NAME COMMAND: a program that has read its size into $n.
    student() { mkdir -p "submissions/$1" && program "submissions/$1/EightQueens" "read -r n; $2"; }
    right="\$QUEENS \$n"
    student asks_again "$right; echo 'Again?'; read -r again"
    student crashes "$right --first; kill -SEGV \$\$"
    student doubtful "$right; echo '17 ms'"
    student doubtful_at_7 "$right; [ \$n = 8 ] || echo '17 ms'"
    student hangs_when_done "$right; [ \$n = 7 ] || sleep 600"
    student pauses "$right --first; read -r enter"
    student prints_for_ever yes
    student 'right one' "$right"
    student silent true
    student slow "$right --first; sleep 600"
    student void_main "$right; exit 42"
    student wrong_at_7 "$right; [ \$n = 8 ] || $right --first"
    student wrong_at_8 "$right; [ \$n = 7 ] || $right --first"

    # These cannot be run by themselves. Each stand-in takes only its own language.
    mkdir -p submissions/{ada/.git,bob,cy} bin
    touch submissions/{ada/EightQueens.py,bob/EightQueens.java,cy/EightQueens.c}
    program bin/python3 "[ \"\$*\" = submissions/ada/EightQueens.py ] && \$QUEENS"
    program bin/java "[ \"\$*\" = submissions/bob/EightQueens.java ] && \$QUEENS"

    # The pattern does not name these, so they get no line.
    for other in ada/.git/EightQueens ada/helper EightQueens; do program submissions/$other "\$QUEENS"; done

    # marks SHELL [FIRST_COMMAND]. How a program ends on a closed pipe depends on who started it.
    marks() {
        PATH=$scratch/bin:$PATH "$1" -c "${2:-}"$'\n'"$(block submissions/ | sed 's/KILL 10/KILL 5/')" |
            sed -n '/for_ever/s/program [0-9]*/program N/; s,/EightQueens,,; s,^submissions/,,p'
    }
    expected='ada.py: passed (program 0, checker 0) at size 7
asks_again: passed (program 1, checker 0) at size 7
bob.java: passed (program 0, checker 0) at size 7
crashes: not marked (program 139, checker 1) at size 8
cy.c: not marked (program 126, checker 2) at size 8
doubtful: not marked (program 0, checker 2) at size 8
doubtful_at_7: not marked (program 0, checker 2) at size 7
hangs_when_done: passed (program 0, checker 0) at size 7
pauses: not marked (program 1, checker 1) at size 8
prints_for_ever: not marked (program N, checker 2) at size 8
right one: passed (program 0, checker 0) at size 7
silent: not marked (program 0, checker 2) at size 8
slow: not marked (program 137, checker 1) at size 8
void_main: passed (program 42, checker 0) at size 7
wrong_at_7: failed (program 0, checker 1) at size 7
wrong_at_8: failed (program 0, checker 1) at size 8'
    expect_equal "$(marks bash 'set -m')" "$expected" # with job control, as at a terminal
    if command -v zsh >/dev/null; then expect_equal "$(marks zsh)" "$expected"; fi

    program bin/timeout "exit 127" # as on a Mac without it
    expect_equal "$(marks bash | grep -cE 'not marked .program (127|N), checker 2')" 16
fi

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
