#!/usr/bin/env bash
# edited_examples.sh COMPILER...: each example takes the edit that a reader would try first.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
compile=("$@" -fsyntax-only)

# edit NAME SED_COMMAND [ASSERTION]: also with the line that many a reader puts in every file.
edit() {
    local file=$root/examples/$1.cpp
    [[ $(sed "$2" "$file") != "$(<"$file")" ]] || fail "'$2' does not change $1.cpp"
    {
        printf '#include <algorithm>\n#include <iterator>\nusing namespace std;\n'
        sed "$2" "$file"
        echo "static_assert(${3:-true});"
    } >"$scratch/$1.cpp"
    "${compile[@]}" "$scratch/$1.cpp"
}

edit minimal 's/size = 8/size = 6/' 'solutions.size() == 4'
edit primes 's/< 50/< 1000/' 'primes.size() == 168'
edit lookup 's/int, 8>/int, 9>/' 'tables.back().size() == 352'
edit split_search 's/size = 9/size = 7/' 'total == 40'
edit own_solver 's/mine, 8/mine, 7/'
edit plain_solver 's/, 6>/, 8>/'
edit when 's/solution<4>/solution<8>/' 'total == 92'
edit literal 's/2413/15863724/'
