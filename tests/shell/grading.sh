#!/usr/bin/env bash
# grading.sh PROGRAM CHECKER COMPILER...: the commands of docs/grading.md, as they stand, on students' work.
# shellcheck source=tests/shell/learner.sh
source "$(dirname "$0")/learner.sh" "${@:3}"
ln -sf "$2" scripts/check
export QUEENS=$1

block() { block_in grading.md sh "$1"; }

# program FILE COMMAND
program() { printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod +x "$1"; }

program mine "\$QUEENS | tr x '*'"
expect_equal "$(bash -c "$(block ./mine)")" "$(block_in grading.md text 'Read 92')"

expect_status 2 scripts/check 8 </dev/zero >said
expect_in "$(<said)" "over 16 MB"

if command -v timeout >/dev/null; then
    mkdir -p submissions/{ada,bob} bin
    program submissions/crashes "\$QUEENS; kill -SEGV \$\$"
    program submissions/ends_with_1 "\$QUEENS; echo 'Again?'; read -r again"
    program submissions/hangs "\$QUEENS; sleep 600"
    program submissions/prints_for_ever yes
    program 'submissions/right one' "\$QUEENS"
    program submissions/silent true
    program submissions/wrong "\$QUEENS --first"
    program submissions/wrong_and_crashes "\$QUEENS --first; exit 3"
    touch submissions/source.c

    # These cannot be run by themselves. Each stand-in takes only its own language.
    touch submissions/ada/EightQueens.py submissions/bob/EightQueens.java
    program bin/python3 "[ \"\$*\" = submissions/ada/EightQueens.py ] && \$QUEENS"
    program bin/java "[ \"\$*\" = submissions/bob/EightQueens.java ] && \$QUEENS"

    # marks SHELL
    marks() { PATH=$scratch/bin:$PATH "$1" -c "$(block submissions/ | sed 's/KILL 10/KILL 5/')" | sed -n 's,^submissions/,,p'; }
    shells=$(command -v bash zsh)
    for shell in $shells; do
        expect_match "$(marks "$shell")" '^ada/EightQueens.py: passed
bob/EightQueens.java: passed
crashes: not marked .program 139, checker 0.
ends_with_1: not marked .program 1, checker 0.
hangs: not marked .program 137, checker 0.
prints_for_ever: not marked .program [0-9]+, checker 2.
right one: passed
silent: not marked .program 0, checker 2.
source.c: not marked .program 126, checker 2.
wrong: failed
wrong_and_crashes: failed$'
    done

    program bin/timeout "exit 127" # as on a Mac without it
    expect_equal "$(marks bash | grep -c 'not marked (program 127, checker 2)')" 11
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
