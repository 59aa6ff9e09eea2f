#!/usr/bin/env bash
# one_file.sh COMPILER...: what scripts/one-file prints needs no header of the library.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
compile=("$@" -Werror -fsyntax-only)
cd "$scratch"
one_file() { PATH='' "$BASH" "$root/scripts/one-file" "$@"; }

stands_alone() {
    one_file "$1" >pasted.cpp
    ! grep -E '^[^/]*# *include *("|<queens/)' pasted.cpp || fail "an #include is left from $1"
    "${compile[@]}" "${@:2}" pasted.cpp
}

stands_alone "$root/examples/at_work/headers.cpp"
stands_alone "$root/examples/plain_solver.cpp"
expect_equal "$(grep -cE '^(class board |inline constexpr auto table_of )' pasted.cpp)" 2

# An #include that the compiler may skip must not be the only one. Also CRLF, and no last newline.
printf '%s\r\n' '// #include <queens/gone.hpp>' '#ifdef EARLY' '#include <queens/board.hpp>' '#endif' \
    ' #  include "queens/solutions.hpp"  // why' >'odd name.cpp'
printf 'constexpr int last = 4;\nstatic_assert(queens::solution_count<6> == last);' >>'odd name.cpp'
stands_alone 'odd name.cpp'
stands_alone 'odd name.cpp' -DEARLY
expect_in "$(tail -n 1 pasted.cpp)" static_assert
printf '/*\n#include <queens/gone.hpp>\n*/\n' >comment.cpp
expect_equal "$(one_file comment.cpp)" "$(<comment.cpp)"

echo '#include <queens/gone.hpp>' >mistyped.cpp
for file in mistyped.cpp gone.cpp .; do
    expect_status 2 one_file "$file" >printed
    expect_in "$errors" "cannot read"
    [[ ! -s printed ]] || fail "part of $file was printed"
done
expect_status 2 one_file
