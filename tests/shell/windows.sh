#!/usr/bin/env bash
# windows.sh WINDOWS_PROGRAM NATIVE_PROGRAM: under Wine, the one behaves as the other. CI runs this.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
exe=$1
native=$2
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
trap 'wineserver -k || true; wineserver -w; rm -rf "$scratch"' EXIT
mkdir "$WINEPREFIX"
wineserver -p
wineboot --init </dev/null >/dev/null 2>&1

expect_equal "$(printf 'x\r\n4\r\n' | wine "$exe" 2>/dev/null)" "$(printf 'x\n4\n' | "$native" 2>/dev/null)"
for format in grid coordinates chess svg animation; do
    cmp <(wine "$exe" 6 --steps --format $format) <("$native" 6 --steps --format $format)
done
expect_in "$("$native" 8 | wine "${exe%.exe}-check.exe" 8)" "Right: all 92"
expect_in "$({ printf '\032\n' && "$native" 8; } | wine "${exe%.exe}-check.exe" 8)" "Right: all 92" # Ctrl-Z does not end the input

expect_status 1 wine "$exe" </dev/null >/dev/null
expect_in "$errors" "the input ended"
expect_status 2 wine "$exe" 99
expect_in "$errors" "'99'"
expect_status 1 wine "$exe" 8 >/dev/full
expect_in "$errors" "could not be written"
into_closed_pipe() { wine "$exe" 8 --steps --format svg | true; }
expect_status 1 into_closed_pipe
expect_equal "$errors" ""

# On a terminal, Wine gives the program a console.
on_a_console() { env -u NO_COLOR TERM=xterm "$@" script -qc "stty cols 500 rows 50; wine '$exe' 4 --format chess" /dev/null </dev/null; }
expect_in "$(on_a_console)" "♛"
expect_in "$(on_a_console)" "48;5;137m"
expect_in "$(on_a_console NO_COLOR=1)" "♛░"
{ "$native" 4 --format coordinates | sed '$d' && echo 'Всего: 2'; } >"$scratch/listing"
expect_in "$(script -qc "wine '${exe%.exe}-check.exe' 4 <'$scratch/listing'" /dev/null </dev/null)" "'Всего:"
