#!/usr/bin/env bash
# must_not_compile.sh FILE COMPILER...: the file must be refused, for the reason that it holds:
#
#   // shows: TEXT          the messages hold this
#   // first error: TEXT    the first error's own line holds this
#   // never: TEXT          they do not hold this
#   // one short error      there is exactly one error, and at most 30 lines
#   // at most two errors   and at most 60 lines
#   code  // blamed         the messages name this line
#   // again with: FLAG     all this holds with the flag, too
#   // only on: Clang       or GNU: tests/maintainer.cmake leaves the file out elsewhere
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"

file=$1
grep -qE '^// (shows|first error): ' "$file" || fail "$file does not say what it expects"

expect_refusal() {
    local line number=0
    expect_status 1 "$@" -fsyntax-only "$file"
    while IFS= read -r line; do
        number=$((number + 1))
        case $line in
            "// shows: "*) expect_in "$errors" "${line#*: }" ;;
            "// first error: "*) expect_in "$(first_error)" "${line#*: }" ;;
            "// never: "*) expect_not_in "$errors" "${line#*: }" ;;
            "// one short error") expect_at_most 1 30 ;;
            "// at most two errors") expect_at_most 2 60 ;;
            *"  // blamed") expect_in "$errors" "${file##*/}:$number:" ;;
        esac
    done <"$file"
}

expect_refusal "${@:2}"
flag=$(sed -n 's|^// again with: ||p' "$file")
[[ -z $flag ]] || expect_refusal "${@:2}" "$flag"
