# shellcheck shell=bash
# What the shell tests share. Source it.
set -euo pipefail
unset CDPATH
export LC_ALL=C # the tests read what compilers say, so that must be English

# shellcheck disable=SC2034  # for the tests that source this
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() { echo "FAILED: $*" >&2; exit 1; }
skip() { echo "SKIPPED: $*" >&2; exit 77; } # shell.cmake tells CTest what this status means
expect_equal() { [[ $1 == "$2" ]] || fail "got '$1', expected '$2'"; }
expect_in() { [[ $1 == *"$2"* ]] || fail "'$2' is not in: $1"; }
expect_match() { [[ -n $2 && $1 =~ $2 ]] || fail "nothing matches '$2' in: $1"; }
expect_not_in() { [[ $1 != *"$2"* ]] || fail "'$2' is in: $1"; }
expect_changes() { [[ $(sed "$2" "$1") != "$(<"$1")" ]] || fail "'$2' does not change $1"; } # FILE SED_COMMAND

# expect_status STATUS COMMAND...: leaves what the command wrote to standard error in $errors.
expect_status() {
    local status=0
    "${@:2}" 2>"$scratch/errors" || status=$?
    errors=$(<"$scratch/errors")
    [[ $status == "$1" ]] || fail "exit status $status, expected $1, from: ${*:2}"$'\n'"$errors"
}

# block_in PAGE LANGUAGE TEXT: the one fenced block in that language that holds the text, on a page of docs/.
block_in() {
    awk -v fence='```'"$2" -v text="$3" '
        /^```/ { if (index(code, text)) { printf "%s", code; ++found } code = ""; on = $0 == fence; next }
        on { code = code $0 "\n" }
        END { exit found != 1 }' "$root/docs/$1" || fail "not just one block of $1 holds '$3'"
}

# Whether to take the slow steps too. ctest passes on the CMake option; a test that is run by hand takes them.
for_a_maintainer() { [[ ${QUEENS_MAINTAINER_TESTS:-1} == 1 ]]; }

# From here on, readlink takes no option, as on an older Mac.
without_readlink_f() {
    mkdir "$scratch/mac"
    printf '#!/bin/sh\ncase %s in -*) exit 1 ;; esac\nexec %s "$@"\n' "\$1" "$(command -v readlink)" >"$scratch/mac/readlink"
    chmod +x "$scratch/mac/readlink"
    PATH=$scratch/mac:$PATH
}

has_boost() { "$@" -E -x c++ - <<<'#include <boost/hana/version.hpp>' &>/dev/null; } # COMPILER...

# These two read a compiler's messages in $errors.
first_error() { grep -m 1 'error: ' <<<"$errors"; }
expect_at_most() {
    (($(grep -c 'error: ' <<<"$errors") <= $1 && $(wc -l <<<"$errors") <= $2)) ||
        fail "more than $1 errors or $2 lines: $errors"
}
