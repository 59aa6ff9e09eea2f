#!/usr/bin/env bash
# checker.sh PROGRAM CHECKER: queens-check as a real process, with endless input and outputs that fail.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
cd "$scratch"
mkdir scripts
ln -s "$1" mine
ln -s "$2" scripts/check

expect_equal "$(bash -c "$(block_in grading.md sh ./mine)")" "$(block_in grading.md text 'Read 92')"

expect_status 2 scripts/check 8 </dev/zero >said
expect_in "$(<said)" "over 16 MB"

# A checker that is built with sanitizers does not start in 20 MB, and a Mac cannot set such a limit.
in_20_mb() (ulimit -v 20000 && exec "$@")
if [[ $(uname) == Linux ]] && in_20_mb scripts/check --help &>/dev/null; then
    expect_status 2 in_20_mb scripts/check 8 </dev/zero >said
    expect_in "$(<said)" "out of memory"
fi

# The status is the verdict's, even if nobody reads that. Descriptor 4 is a pipe whose reader has gone.
mkfifo pipe
: <pipe &
exec 4>pipe
wait $!
./mine 8 | expect_status 0 scripts/check 8 >&4
./mine 8 --distinct | expect_status 1 scripts/check 8 >&4
expect_status 2 scripts/check 8 </dev/null >&4
