#!/usr/bin/env bash
# one_file.sh COMPILER...: what scripts/one-file prints means what its input does, or it is refused.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
compiler=("$@")
cd "$scratch"
one_file() { LC_ALL=C.UTF-8 "$root/scripts/one-file" "$@"; }

# write FILE LINES...
write() { mkdir -p "$(dirname "$1")" && printf '%s\n' "${@:2}" >"$1"; }

# stands_alone FILE [FLAGS...]
stands_alone() {
    one_file "$1" >pasted.cpp
    ! grep -aE '^ *# *include *("|<queens/)' pasted.cpp || fail "an #include is left from $1"
    "${compiler[@]}" -Werror -fsyntax-only "${@:2}" pasted.cpp
}

stands_alone "$root/examples/plain_solver.cpp"
stands_alone "$root/examples/own_solver.cpp"
expect_equal "$(grep -c '^class board ' pasted.cpp)" 1

# An #include that the compiler may skip must not be the only one. Also a byte-order mark, and CRLF.
printf '%s\r\n' $'\xEF\xBB\xBF#include <queens/square.hpp>' '// #include "gone.hpp"' '#ifdef EARLY' '#include <queens/board.hpp>' \
    '#endif' ' #  include "queens/solutions.hpp"  /* a comment that' 'goes on */' '#include <cstddef>' \
    'static_assert(queens::solution_count<6> == 4);' >'odd=name .cpp'
stands_alone 'odd=name .cpp'
stands_alone 'odd=name .cpp' -DEARLY

# Every header is harmless inside a comment.
{ echo '/*' && (cd "$root/include" && printf '#include <%s>\n' queens/*.hpp queens/solvers/*.hpp) && echo '*/ int alone;'; } >comment.cpp
one_file comment.cpp >pasted.cpp
expect_equal "$("${compiler[@]}" -w -E -P pasted.cpp | tr -d ' \n')" 'intalone;'

# Every other byte is left alone: text that is not UTF-8, a long macro, and the last newline or its lack.
{
    printf '%s\n' $'auto c = "caf\xE9\xC3 %s \\n"; // \xE2' $'#define NUMBERS \\'
    for k in {1000..3999}; do echo "    NUMBER(\"$k\") /* $k */ \\"; done
    printf '\n// the end'
} >bytes.cpp
for ending in '' $'\n' $'\r\n\n'; do
    printf '%s' "$ending" >>bytes.cpp
    one_file bytes.cpp >pasted.cpp
    cmp pasted.cpp bytes.cpp
done

# A __has_include of a system header has the same answer anywhere.
write asks.cpp '#ifndef __has_include' '#define __has_include(name) 0' '#endif // __has_include' \
    $'#if defined(__has_include) && \\\n__has_include( <span> )' '#define HAS_BIT __has_include(<bit>)' '#endif'
one_file asks.cpp | cmp - asks.cpp

# refused FILE TEXT
refused() {
    expect_status 2 one_file "$1" >printed
    expect_in "$errors" "$2"
    [[ ! -s printed ]] || fail "part of $1 was printed"
}

# refuses TEXT LINES...: a file of these lines.
refuses() { write wrong.cpp "${@:2}" && refused wrong.cpp "$1"; }

# Elsewhere, a header in quotes may turn out to be the system's, however it is named.
refuses "wrong.cpp:2: this header is not the library's: paste it in, or use <...>" '#include <queens/table.hpp>' '#include "error.h"'
for line in '#include NAME' '/* why */ #include "error.h"' '# /* why */ include "error.h"' $'#inc\\\nlude "error.h"' \
    '%:include "error.h"' '#include_next <error.h>' '#embed "error.h"' $'// \\\n#include <queens/table.hpp>'; do
    refuses "may bring in a file" "$line"
done
refuses "a CR alone" $'int a;\r#include "error.h"'
refuses "raw string on line 1" 'auto text = R"(' '#include <queens/table.hpp>' ')";'
refuses __has_include '#if __has_include(<queens/table.hpp>)' '#endif'
refuses "wrong.cpp:2: this __has_include" '#define H <queens/queens.hpp>' '#if __has_include(H)' '#endif'
for line in '#if defined(__has_include) && __has_include(<span>) && __has_include ( H )' '#if __has_include_next(H)' \
    $'#if __has_include(\\\nH)' '#if __has_include(/* why */ "error.h")' '#define HAS __has_include' \
    '#define HAS(name) __has_include(<name>)' $'#define HAS(name) \\\n__has_include(<name>)'; do
    refuses "this __has_include" "$line"
done
refuses "no such header" '#include <queens/gone.hpp>'
refuses "no such header" '#include <queens/solvers>'
write queens/table.hpp '// edited'
refuses "your own copy" '#include "queens/table.hpp"'
printf '\xFF\xFEi\0n\0t\0' >wide.cpp
refused wide.cpp UTF-16
refused gone.cpp "cannot read the file 'gone.cpp'"
refused . "cannot read"

expect_status 2 one_file
for flag in --help -h; do expect_in "$(one_file $flag)" "Usage: scripts/one-file FILE"; done
