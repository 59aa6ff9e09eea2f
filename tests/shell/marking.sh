#!/usr/bin/env bash
# marking.sh COMPILER...: the commands of docs/grading.md that mark an exercise and make a handout, as they stand.
# shellcheck source=tests/shell/learner.sh
source "$(dirname "$0")/learner.sh" "$@"

block() { block_in grading.md sh "$1"; }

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
