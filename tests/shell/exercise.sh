#!/usr/bin/env bash
# exercise.sh FILE OUTPUT COMPILER...: the exercise fails as shipped and says what to do. With its
# answer put between the two EDIT lines, and saved as OUTPUT, it compiles. With `constexpr` forgotten
# on a solver's helper, it says so once.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
file=$1
answer=$(dirname "$file")/answers/$(basename "$file" .cpp).inc

answered() {
    sed '/^\/\/ EDIT FROM HERE/q' "$file"
    sed "$1" "$answer"
    sed -n '/^\/\/ EDIT UP TO HERE/,$p' "$file"
}

expect_status 1 "${@:3}" -fsyntax-only "$file"
expect_in "$(first_error)" "TO DO: "
expect_in "$(<"$file")" -Wfatal-errors

mkdir -p "$(dirname "$2")"
answered '' >"$2"
"${@:3}" -fsyntax-only "$2"

if grep -q queens::verify "$file"; then
    last=$(grep -n 'static constexpr void' "$answer" | tail -n 1)
    answered "${last%%:*}s/constexpr //" >"$scratch/forgetful.cpp"
    expect_status 1 "${@:3}" -fsyntax-only "$scratch/forgetful.cpp"
    expect_at_most 2 60
fi
