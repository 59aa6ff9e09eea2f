#!/usr/bin/env bash
# executable.sh PROGRAM: the real process, through pipes and with outputs that fail.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
queens=$1

expect_equal "$(printf 'x\n1\n' | "$queens" 2>/dev/null)" \
    $'Enter the size of board: Enter the size of board: \nQ\n\nThere is 1 solution for a 1 x 1 board.'
expect_equal "$(echo 8 | "$queens" --dominate --count 2>/dev/null)" 728
expect_equal "$("$queens" --version)" "queens 3.1.0"
expect_not_in "$("$queens" 4 --format chess)" $'\033'
if [[ $(script --version 2>&1) == *util-linux* ]]; then
    on_a_terminal() { env -u NO_COLOR TERM=xterm "$@" script -qc "'$queens' 4 --format chess" /dev/null </dev/null; }
    expect_in "$(on_a_terminal)" $'\033['
    expect_not_in "$(on_a_terminal NO_COLOR=1)" $'\033'
    expect_not_in "$(on_a_terminal TERM=dumb)" $'\033'
fi

expect_status 1 "$queens" </dev/null >/dev/null
expect_in "$errors" "the input ended"
expect_status 1 "$queens" </dev/zero >/dev/null
expect_in "$errors" "over 4,096 bytes"
expect_status 2 "$queens" 99
expect_in "$errors" "'99'"

# The prompt arrives before any answer is sent.
mkfifo "$scratch/in" "$scratch/out"
"$queens" <"$scratch/in" >"$scratch/out" &
exec 3>"$scratch/in" 4<"$scratch/out"
IFS= read -r -t 60 -n 25 -u 4 prompt || fail "the prompt was not flushed"
expect_equal "$prompt" "Enter the size of board: "
echo 2 >&3
expect_in "$(cat <&4)" "There are 0 solutions"
wait $!

expect_status 1 "$queens" 4 >&-
expect_in "$errors" "could not be written"
if [[ -w /dev/full ]]; then
    for argument in 8 --help --version --table; do
        expect_status 1 "$queens" "$argument" >/dev/full
        expect_in "$errors" "could not be written: No space left"
    done
fi
# More than a pipe holds, to a reader that has gone.
into_closed_pipe() { "$queens" 8 --dominate --all --format svg | true; }
expect_status 1 into_closed_pipe
expect_equal "$errors" ""

# Endless bad answers, and a prompt that nobody reads any more, on either stream.
endless() { yes | "$queens" "$@" 2>&1 | head -n 1 >/dev/null || return "${PIPESTATUS[1]}"; }
expect_status 1 endless --count
expect_status 1 endless
expect_status 1 endless --format animation
