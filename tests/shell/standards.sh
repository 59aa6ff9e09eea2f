#!/usr/bin/env bash
# standards.sh YEAR COMPILER...: that standard's example is strictly of it, finds the 92, and checks.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
file=$root/examples/standards/cxx$1.cpp
compile=("${@:2}" "-std=c++$1" -pedantic-errors -Werror)

"${compile[@]}" "$file" -o "$scratch/count"
expect_equal "$("$scratch/count")" 92
expect_not_in "$(<"$file")" "<queens/"

sed 's/== 92/== 93/' "$file" >"$scratch/wrong.cpp"
expect_status 1 "${compile[@]}" -fsyntax-only "$scratch/wrong.cpp"
[[ $1 != 26 ]] || expect_in "$errors" $'\nx x x x x x x Q\nx x x Q x x x x\nQ x x x x x x x\n'
