# shellcheck shell=bash
# What the tests in this folder share. They quote the answers, so they stand beside them, and no handout has them.
# Source it with the compiler as its arguments.
# shellcheck source=tests/shell/learner.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../../tests/shell/learner.sh"

# type_in K: puts standard input between that exercise's EDIT lines, and sets $file.
type_in() {
    file=$(cd "$root" && echo exercises/"$1"_*.cpp)
    {
        sed '/^\/\/ EDIT FROM HERE/q' "$root/$file"
        cat
        sed -n '/^\/\/ EDIT UP TO HERE/,$p' "$root/$file"
    } >"$file"
}

# answer K [SED_COMMAND]: puts in that exercise's answer, after an edit.
answer() {
    local answers=(exercises/answers/"$1"_*.inc)
    [[ -z ${2:-} ]] || expect_changes "${answers[0]}" "$2"
    type_in "$1" <<<"$(sed "${2:-}" "${answers[0]}")"
}
