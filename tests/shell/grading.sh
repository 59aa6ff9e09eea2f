#!/usr/bin/env bash
# grading.sh PROGRAM CHECKER: the loop of docs/grading.md that marks students' programs, as it stands.
# It expects nothing on which the `timeout` of GNU and that of uutils differ. CI runs it with both.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
command -v timeout >/dev/null || skip "there is no timeout"
mkdir -p "$scratch/a clone/"{scripts,bin}
cd "$scratch/a clone"
export QUEENS=$1 CHECKER=$2 TOP=$PWD
PATH=$PWD/bin:$PATH
shells=(bash)
if command -v zsh >/dev/null; then shells+=(zsh); fi
block_in grading.md sh submissions/ | sed 's/KILL 10/KILL 3/' >loop

# program FILE COMMAND
program() { printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod +x "$1"; }

# The real scripts/check would build afresh in each folder, if QUEENS_BUILD_DIR is a relative path.
program scripts/check "[ . -ef \"\$TOP\" ] && exec \"\$CHECKER\" \"\$@\""

# student NAME COMMAND: a program that has asked until $n is from 1 to 8. The timeout stops only the
# program itself, so one that hangs must exec its sleep.
asks_while() { echo "while read -r n && [ \$n != n ] && [ \$(($1)) = 1 ]; do echo 'From 1 to 8, please.'; done"; }
asks=$(asks_while 'n < 1 || n > 8')
right="\"\$QUEENS\" \$n"
student() { mkdir -p "submissions/$1" && program "submissions/$1/EightQueens" "$asks; $2"; }

# marks SHELL [SED_COMMAND]: all that the loop prints, after an edit.
marks() {
    [[ -z ${2:-} ]] || expect_changes loop "$2"
    "$1" -c "$(sed "${2:-}" loop)" 2>&1 |
        sed -E 's,^submissions/,,; s,/EightQueens,,; s/line [0-9]+, //; s/status (124|137)$/status TIME/'
}
passed="passed, with its total on 'There are 40 solutions for a 7 x 7 board.'."
files_in() { (cd "$1" && echo *); }

for shell in "${shells[@]}"; do
    expect_in "$("$shell" loop 2>&1 || true)" "submissions/*/"
    [[ ! -e reports ]] || fail "with no submissions, the loop went on"
done

student 'Åsa O%s' "$right | sed 's/There are \([0-9]*\).*/Lösningar: \1/'"
student crashes_at_3 "$right; [ \$n != 3 ]"
student doubtful "$right; echo '17 ms'"
student fewest_queens "$right --dominate"
student hangs_when_done "$right; exec sleep 600"
student offers_the_next "$right --first; echo 'Next? (y/n)'; read -r next; exit 0"
student plays_again "$right; until [ \"\$again\" = n ]; do read -r again || exit 1; done"
student saves_a_file "$right | tee solutions.txt"
student says_no_more_at_3_and_1 "[ \$n -lt 4 ] || $right"
student silent true
student swaps "$right | sed 's/are \([0-9]*\) .* \(.\) board/are \2 solutions for a \1 x \1 board/'"
student void_main "$right; echo 'a warning' >&2; exit 42"
student waits_for_enter "$right; read -r line && [ \"\$line\" = n ] && ! read -r line"
student wrong_at_7 "$right; [ \$n != 7 ] || $right --first"
student wrong_at_8 "$right; [ \$n != 8 ] || $right --first"
asks='read -r n' student never_asks_again "$right"
asks="read -r n; [ \$n != 0 ] || read -r n" student asks_again_once "$right"
asks=$(asks_while 'n <= 1 || n > 8') student refuses_one "$right"
asks=$(asks_while 'n == 0 || n > 8') student takes_a_negative "$right || true"
asks="$(asks_while 'n < 1'); [ \$n -le 8 ] || $(asks_while 'n > 8')" student two_loops "$right || true"

# Each stand-in takes only its own language. Python must keep its output, and leave no __pycache__.
mkdir submissions/{ada,bob,cy}
touch submissions/{ada/EightQueens.py,bob/EightQueens.{java,class},cy/EightQueens.c,void_main/EightQueens.c,notes.txt}
program bin/python3 "[ \$# = 1 ] && [ \"\$1\" -ef \"\$TOP/submissions/ada/EightQueens.py\" ] &&
    [ \$PYTHONUNBUFFERED\$PYTHONDONTWRITEBYTECODE = 11 ] && \"\$QUEENS\""
program bin/java "[ \$# = 1 ] && [ \"\$1\" -ef \"\$TOP/submissions/bob/EightQueens.java\" ] && \"\$QUEENS\""
unset PYTHONUNBUFFERED PYTHONDONTWRITEBYTECODE

all_there="Could not judge: all the solutions are there, but"
no_board="Could not judge: no board of size 7 was found."
expected="ada.py: $passed
asks_again_once: not marked, given 0 9 -1 7: it ended with status 2
bob.java: $passed
crashes_at_3: not marked, given 3: it ended with status 1
cy: not marked: there is no such file
doubtful: not marked, given 8: $all_there a number may or may not be the total. See '17 ms'.
fewest_queens: not marked, given 8: Wrong: read as grids of Q and x, the listing is missing 92 of the 92 solutions.
hangs_when_done: not marked, given 8: it ended with status TIME
never_asks_again: not marked, given 0 9 -1 7: it ended with status 2
offers_the_next: not marked, given 8: Wrong: read as grids of Q and x, the listing is missing 91 of the 92 solutions.
plays_again: $passed
refuses_one: not marked, given 1: it ended with status 2
saves_a_file: $passed
says_no_more_at_3_and_1: $passed
silent: not marked, given 8: Could not judge: the listing is empty.
swaps: not marked, given 8: $all_there the total and the size may be swapped. See 'There are 8 solutions for a 92 x 92 board.'.
takes_a_negative: not marked, given 0 9 -1 7: $no_board
two_loops: not marked, given 0 9 -1 7: $no_board
void_main: not marked, given 8: it ended with status 42
waits_for_enter: $passed
wrong_at_7: not marked, given 0 9 -1 7: Wrong: a solution is repeated.
wrong_at_8: not marked, given 8: Wrong: a solution is repeated.
Åsa O%s: passed, with its total on 'Lösningar: 40'."
outside_the_reports() { find . -path ./reports -prune -o -print; }
before=$(outside_the_reports)
for shell in "${shells[@]}"; do
    rm -rf reports
    expect_equal "$(marks "$shell")" "$expected"
    expect_equal "$(outside_the_reports)" "$before"
    expect_in "$(<reports/saves_a_file/solutions.txt)" "There is 1"
    expect_equal "$(files_in reports/void_main)" "8.errors 8.output 8.verdict" # it got no second run
    expect_in "$(<reports/void_main/8.output)" "There are 92"
    expect_equal "$(<reports/void_main/8.errors)" "a warning"
    expect_match "$(<reports/void_main/8.verdict)" "^The program's status: 42.*Right: all 92"
    expect_match "$(<reports/hangs_when_done/8.verdict)" "status: (124|137)"
    expect_equal "$(<reports/ada/3.verdict)" "The program's status: 0"
done

# Git leaves all that alone.
cp "$root/.gitignore" .
git init -q
expect_equal "$(git status --porcelain -- submissions reports)" ""

# From here on, the class has one student.
only() { rm -r submissions && student ada "$1"; }

# The two makers give different statuses for a program that a signal kills.
for command in "$right; kill -SEGV \$\$" 'exec yes >&2' 'exec yes'; do
    only "$command"
    expect_match "$(marks bash)" '^ada: not marked, given 8: it ended with status ([1-9][0-9]*|TIME)$'
    expect_equal "$(find reports -size +40000k)" ""
done
expect_in "$(<reports/ada/8.verdict)" "over 16 MB"
only 'yes; exit' # the shell gives the status here, and so the makers agree
expect_equal "$(marks bash)" "ada: not marked, given 8: it ended with status 153"
chmod -x submissions/ada/EightQueens
expect_equal "$(marks bash)" "ada: not marked, given 8: it ended with status 126"

# An idle child holds nothing up. This one gives up after 30 seconds, and starts no other.
mkfifo idle
only "$right; [ \$n != 8 ] || { bash -c 'read -r -t 30 <>\"\$TOP/idle\" || : >waited' & echo \$! >child; }"
said=$(marks bash)
[[ ! -e reports/ada/waited ]] || fail "the loop waited for a program's child"
kill "$(<reports/ada/child)"
expect_equal "$said" "ada: $passed"

# A busy child gets the limit on CPU time, and that stops it. The second run has limits of one second.
only "sh -c 'ulimit -t' >limit"
marks bash >/dev/null
expect_equal "$(<reports/ada/limit)" 60
only "bash -c 'while ((SECONDS < 30)); do :; done; : >gave_up' & wait; exec sleep 600"
said=$(marks bash 's/ulimit -t 60/ulimit -t 1/; s/KILL 3/KILL 1/' 3>&1) # this waits for all that hold descriptor 3
expect_equal "$said" "ada: not marked, given 8: it ended with status TIME"
[[ ! -e reports/ada/gave_up ]] || fail "a busy child was not stopped"

# The edits that the page offers.
asks='read -r n' only "$right"
expect_equal "$(marks bash "s/'0 9 -1 7'/'7'/")" "ada: $passed"
asks=$(asks_while 'n < 4 || n > 8') only "$right"
expect_equal "$(marks bash "s/ '3' '1'//")" "ada: $passed"
asks='n=8' only "$right"
expect_in "$(marks bash "s/ '0 9 -1 7' '3' '1'//")" "ada: passed, with its total on 'There are 92"
for size in 4 5 6; do
    another="s/'3' '1'/'$size' &/; s/{8,7,/&$size,/"
    only "$right"
    expect_in "$(marks bash "$another")" "ada: passed"
    only "[ \$n = $size ] || $right"
    expect_in "$(marks bash "$another")" "ada: not marked, given $size: "
done
only "$right --first"
expect_equal "$(marks bash 's/check .size/& --first/')" "ada: passed"
only "$right | sed '\$d'"
expect_equal "$(marks bash 's/check .size/& --no-total/')" "ada: passed"
only "$right"
expect_equal "$(marks bash 's/check .size/& --frist/')" "ada: not marked, given 8: queens-check: did not expect '--frist'"
mv submissions/ada/{EightQueens,Mine}
expect_equal "$(marks bash s/EightQueens/Mine/)" "ada/Mine: $passed"

# Old reports go, and a teacher's own files stay, however early the new marking ends.
with_old_reports() {
    rm -r reports && only "$right"
    expect_equal "$(marks bash)" "ada: $passed"
    touch reports/ada/{8.notes,my.verdict}
}
with_old_reports
rm submissions/ada/EightQueens
expect_equal "$(marks bash)" "ada: not marked: there is no such file"
expect_equal "$(files_in reports/ada)" "8.notes my.verdict"

with_old_reports
program bin/timeout "exec no_such_tool" # as on a Mac without it
expect_equal "$(marks bash)" "ada: not marked, given 8: it ended with status 127"
expect_in "$(<reports/ada/8.errors)" no_such_tool
expect_equal "$(files_in reports/ada)" "8.errors 8.notes 8.output 8.verdict my.verdict"
rm bin/timeout

# Ctrl-C stops the loop even if the program catches it, as Java does. A background job cannot be sent it.
if ! bash -c 'kill -INT $$; true'; then
    with_old_reports
    program bin/timeout "kill -INT \$PPID; exit 130"
    expect_equal "$(marks bash)" ""
    expect_equal "$(files_in reports/ada)" "8.errors 8.notes 8.output my.verdict"
fi
