#!/usr/bin/env bash
# grading.sh PROGRAM CHECKER: the commands of docs/grading.md that judge students' programs, as they stand.
# It expects nothing on which the `timeout` of GNU and that of uutils differ. CI runs it with both.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
cd "$scratch"
mkdir scripts
ln -s "$2" scripts/check
export QUEENS=$1

block() { block_in grading.md sh "$1"; }

# program FILE COMMAND
program() { printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod +x "$1"; }

command -v timeout >/dev/null || exit 0
shells=(bash)
if command -v zsh >/dev/null; then shells+=(zsh); fi
block submissions/ | sed 's/KILL 10/KILL 3/' >loop
mkdir bin
PATH=$scratch/bin:$PATH

# student NAME COMMAND: a program that has asked until $n is from 1 to 8. A limit on time stops only the
# program itself, so one that hangs must exec its sleep.
asks="while read -r n && [ \$((n < 1 || n > 8)) = 1 ]; do echo 'From 1 to 8, please.'; done"
right="\$QUEENS \$n"
student() { mkdir -p "submissions/$1" && program "submissions/$1/EightQueens" "$asks; $2"; }

# marks SHELL [SED_COMMAND]: all that the loop prints, after an edit.
marks() { "$1" -c "$(sed "${2:-}" loop)" 2>&1 | sed 's,^submissions/,,; s,/EightQueens,,; s/on line [0-9]*,/on/'; }
passed="passed, with its total on 'There are 40 solutions for a 7 x 7 board.'."

for shell in "${shells[@]}"; do
    expect_in "$("$shell" loop 2>&1 || true)" "submissions/*/"
    [[ ! -e reports ]] || fail "with no submissions, the loop went on"
done

# A child that is left behind holds nothing up. This one gives up after 30 seconds, and starts no other.
mkfifo idle
student ada "$right; [ \$n = 8 ] || { bash -c 'read -r -t 30 <>idle || : >waited' & echo \$! >child; }"
said=$(marks bash)
[[ ! -e waited ]] || fail "the loop waited for a program's child"
kill "$(<child)"
expect_equal "$said" "ada: $passed"
rm -r submissions

student 'Åsa O%s' "$right | sed 's/There are \([0-9]*\).*/Lösningar: \1/'"
student complains_for_ever 'exec yes >&2'
student crashes "$right --first; kill -SEGV \$\$"
student doubtful "$right; echo '17 ms'"
student fewest_queens "$right --dominate"
student hangs_when_done "$right; [ \$n = 7 ] || exec sleep 600"
student offers_the_next "$right --first; echo 'Next? (y/n)'; read -r next; exit 0"
student prints_for_ever 'exec yes'
student silent true
student slow "$right --first; [ \$n = 7 ] || exec sleep 600"
student void_main "$right; echo 'a warning' >&2; exit 42"
student wrong_at_7 "$right; [ \$n = 8 ] || $right --first"
student wrong_at_8 "$right; [ \$n = 7 ] || $right --first"
asks='read -r n' student never_asks_again "$right"
asks="read -r n; [ \$n != 0 ] || read -r n" student asks_again_once "$right"

# Each stand-in takes only its own language. Python must keep its output, and leave no __pycache__.
mkdir submissions/{ada,bob,cy}
touch submissions/{ada/EightQueens.py,bob/EightQueens.{java,class},cy/EightQueens.c,void_main/EightQueens.c,notes.txt}
program bin/python3 "[ \"\$* \$PYTHONUNBUFFERED\$PYTHONDONTWRITEBYTECODE\" = 'submissions/ada/EightQueens.py 11' ] && \$QUEENS"
program bin/java "[ \"\$*\" = submissions/bob/EightQueens.java ] && \$QUEENS"
unset PYTHONUNBUFFERED PYTHONDONTWRITEBYTECODE

expected="ada.py: $passed
asks_again_once: not marked, given 0 9 7
bob.java: $passed
complains_for_ever: not marked, given 8
crashes: not marked, given 8
cy: not marked, given 8
doubtful: not marked, given 8
fewest_queens: not marked, given 8
hangs_when_done: $passed
never_asks_again: not marked, given 0 9 7
offers_the_next: not marked, given 8
prints_for_ever: not marked, given 8
silent: not marked, given 8
slow: not marked, given 8
void_main: $passed
wrong_at_7: not marked, given 0 9 7
wrong_at_8: not marked, given 8
Åsa O%s: passed, with its total on 'Lösningar: 40'."
handed_in=$(find submissions)
for shell in "${shells[@]}"; do
    rm -rf reports
    expect_equal "$(marks "$shell")" "$expected"
    expect_equal "$(find submissions)" "$handed_in"
    expect_in "$(<reports/void_main/8.output)" "There are 92"
    expect_equal "$(<reports/void_main/8.errors)" "a warning"
    expect_match "$(<reports/void_main/7.verdict)" "^The program's status: 42.*Right: all 40"
    expect_match "$(<reports/slow/8.verdict)" "status: (124|137)"
    expect_in "$(<reports/prints_for_ever/8.verdict)" "over 16 MB"
    expect_equal "$(find reports -size +40000k)" ""
done

# Git leaves all that alone.
cp "$root/.gitignore" .
git init -q
expect_equal "$(git status --porcelain -- submissions reports)" ""

# From here on, the class has one student. First come the edits that the page offers.
only() { rm -r submissions && student "$@"; }
asks='read -r n' only ada "$right"
expect_equal "$(marks bash "s/'0 9 7'/'7'/")" "ada: $passed"
expect_in "$(marks bash "s/'0 9 7'//")" "ada: passed, with its total on 'There are 92"
only ada "$right --first"
expect_equal "$(marks bash 's/check .size/& --first/')" "ada: passed"

# A mistyped edit and a missing tool are named in the report.
only ada "$right"
expect_equal "$(marks bash 's/check .size/& --frist/')" "ada: not marked, given 8"
expect_in "$(<reports/ada/8.verdict)" "did not expect '--frist'"
program bin/timeout "exec no_such_tool" # as on a Mac without it
expect_equal "$(marks bash)" "ada: not marked, given 8"
expect_in "$(<reports/ada/8.verdict)" "status: 127"
expect_in "$(<reports/ada/8.errors)" no_such_tool

# Ctrl-C stops the loop even if the program catches it, as Java does. A background job cannot be sent it.
if ! bash -c 'kill -INT $$; true'; then
    program bin/timeout "kill -INT \$PPID; exit 130"
    expect_equal "$(marks bash)" ""
fi
