#!/usr/bin/env bash
# one_file.sh COMPILER...: what scripts/one-file prints means what its input does, or it is refused.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
compiler=("$@")
cd "$scratch"
export LC_ALL=C
one_file() { PATH='' "$BASH" "$root/scripts/one-file" "$@"; }

# write FILE LINES...
write() { mkdir -p "$(dirname "$1")" && printf '%s\n' "${@:2}" >"$1"; }

# stands_alone FILE [FLAGS...]
stands_alone() {
    one_file "$1" >pasted.cpp
    ! grep -aE '^[^/]*# *include *("[^c]|<queens/)' pasted.cpp || fail "an #include is left from $1"
    "${compiler[@]}" -Werror -fsyntax-only "${@:2}" pasted.cpp
}

# same_code FILE: the preprocessor makes the same of both, with EXTRA defined and without.
same_code() {
    local flag
    mkdir -p alone && one_file "$1" >alone/pasted.cpp
    for flag in -UEXTRA -DEXTRA; do
        expect_equal "$(code_of alone/pasted.cpp $flag)" "$(code_of "$1" $flag)"
    done
}
code_of() { { "${compiler[@]}" -w -E -P "$@" || echo "failed: $1"; } | tr -d ' \r\n'; }

# refused FILE TEXT
refused() {
    expect_status 2 one_file "$1" >printed
    expect_in "$errors" "$2"
    [[ ! -s printed ]] || fail "part of $1 was printed"
}

stands_alone "$root/examples/at_work/headers.cpp"
stands_alone "$root/examples/plain_solver.cpp"
expect_equal "$(grep -cE '^(class board |inline constexpr auto table_of )' pasted.cpp)" 2

# An #include that the compiler may skip must not be the only one. Also CRLF, and no last newline.
write log.hpp '#pragma once' '#ifdef EXTRA' '#include <queens/is_solution.hpp>' '#endif'
printf '%s\r\n' '// #include <queens/gone.hpp>' '#include "log.hpp"' '#ifdef EARLY' '#include <queens/board.hpp>' \
    '#endif' ' #  include "queens/solutions.hpp"  /* a comment that' 'goes on */' '#include "cstddef"' >'odd name.cpp'
printf 'constexpr int last = 4;\nstatic_assert(queens::solution_count<6> == last);' >>'odd name.cpp'
stands_alone 'odd name.cpp'
stands_alone 'odd name.cpp' -DEARLY
stands_alone 'odd name.cpp' -DEXTRA
expect_in "$(tail -n 1 pasted.cpp)" static_assert

# A header that is not found may be the system's, so it is left for the compiler, with a note.
write system.cpp '#include "inttypes.h"' '#include "no/such.hpp" // why'
expect_status 0 one_file system.cpp >pasted.cpp
cmp pasted.cpp system.cpp
expect_in "$errors" "system.cpp:1: 'inttypes.h' is not found"
expect_in "$errors" "system.cpp:2: 'no/such.hpp' is not found"

# A macro of 30,000 bytes, in short lines.
{
    echo $'#define NUMBERS \\'
    for k in {1000..1999}; do echo "    NUMBER(number_$k, $k) \\"; done
    printf '%s\n' '' '#include "log.hpp"'
} >macro.cpp
stands_alone macro.cpp

# Two files of one name, one file of two names, and a byte-order mark.
write left/size.hpp '#pragma once' 'int left;'
write right/size.hpp $'\xEF\xBB\xBF// Saved on Windows.' '#pragma once' 'int right;'
write left/use.hpp '#include "size.hpp"'
write right/use.hpp '#include "size.hpp"' '#include "../left/size.hpp"'
write names.cpp $'\xEF\xBB\xBF#include "left/use.hpp"' '#include "right/use.hpp"'
same_code names.cpp

# Two files with one guard: what the second includes has not been included.
write first.h '#ifndef SAME_H' '#define SAME_H' 'int first;' '#endif'
write second.h '#ifndef SAME_H' '#define SAME_H' '#include "left/size.hpp"' '#endif'
write guard.cpp '#include "first.h"' '#include "second.h"' '#include "left/size.hpp"' '#undef SAME_H' '#include "first.h"'
same_code guard.cpp

# A header that is included twice on purpose, and headers that include each other.
write colours.h 'COLOUR(red)' 'COLOUR(green)'
write hen.hpp '#pragma once' '#include "egg.hpp"' 'int hen;'
write egg.hpp '#if !defined(EGG)' '#define EGG' '#include "hen.hpp"' '#include "egg.hpp"' 'int egg;' '#endif'
write twice.cpp '#define COLOUR(name) int name;' '#include "colours.h"' '#undef COLOUR' '#define COLOUR(name) #name' \
    '#include "colours.h"' '#include "egg.hpp"' '#include "hen.hpp"'
same_code twice.cpp

# What only looks like an #include, or like a comment, is left as it is. So are bytes that are not UTF-8.
write looks.cpp 'int a; /*' '#include "gone.hpp"' '*/ auto b = R"x(' '#include "gone.hpp"' ')" )x";' $'// \\' \
    '#include "gone.hpp"' $'auto c = "caf\xE9\xC3"; // \xE2' $'// \xFF\xFE'
one_file looks.cpp | cmp - looks.cpp
LC_ALL=C.UTF-8 one_file looks.cpp | cmp - looks.cpp
write hidden.cpp "auto a = \"/*\"; int b = 1'000 + '\"'; // /*" '/* why */ #include "hen.hpp"' $'#inc\\' 'lude "first.h"'
same_code hidden.cpp

# Random headers, with and without guards, which include each other in and out of branches.
seed=1
roll() { seed=$(((seed * 1103515245 + 12345) % 2147483648)) && rolled=$((seed / 65536 % $1)); }
random_includes() {
    for _ in 1 2 3; do
        roll 5 && local header="#include \"$rolled.hpp\""
        roll 4
        case $rolled in
            0) printf '%s\n' '#ifdef EXTRA' "$header" '#endif' ;;
            1) printf '%s\n' '#ifdef EXTRA' '#else' "$header" '#endif' ;;
            2) echo "$header" ;;
        esac
        echo "int in_$1;"
    done
}
for _ in {1..12}; do
    echo 'int unguarded;' >0.hpp
    for k in 1 2; do { echo '#pragma once' && random_includes $k; } >$k.hpp; done
    for k in 3 4; do { echo "#ifndef H$k"$'\n'"#define H$k" && random_includes $k && echo '#endif'; } >$k.hpp; done
    { random_includes main && random_includes main; } >random.cpp
    same_code random.cpp
done

# Each of many headers includes all the earlier ones, and is still pasted in good time.
for k in {1..20}; do
    {
        echo "#ifndef LAYER_$k"$'\n'"#define LAYER_$k"
        for ((below = k - 1; below > 0; below--)); do echo "#include \"layer_$below.hpp\""; done
        echo "int layer_$k;"$'\n#endif'
    } >"layer_$k.hpp"
done
write layers.cpp '#include "layer_20.hpp"'
same_code layers.cpp

# refuses TEXT LINES...: a file of these lines.
refuses() { write wrong.cpp "${@:2}" && refused wrong.cpp "$1"; }
refuses "wrong.cpp:1: cannot read the file 'queens/gone.hpp'" '#include <queens/gone.hpp>'
refuses "wrong.cpp: it includes itself" '#include "wrong.cpp"'
write ping.hpp '#include "pong.hpp"' && write pong.hpp '#include "ping.hpp"'
refuses "ping.hpp: it includes itself, or" '#include "ping.hpp"'
refuses "wrong.cpp:2: this #include does not spell out" '#define NAME "hen.hpp"' '#include NAME'
refuses "wrong.cpp:1: this __has_include" '#if __has_include("hen.hpp")' '#endif'
refuses "#embed cannot" '#embed "hen.hpp"'
refuses "write #pragma once" '_Pragma("once")'
refuses "an #if has no #endif" '#if 1'
refuses "this #endif has no #if" '#endif'
refuses "ends inside a comment" '/*'
refuses "ends with a backslash" $'int a; \\'
refuses "a CR alone" $'int a;\r#include "hen.hpp"'
mkfifo pipe.hpp
refuses "cannot read the file 'pipe.hpp'" '#include "pipe.hpp"'
printf '\xFF\xFEi\0n\0t\0' >wide.hpp
refuses "wide.hpp: it holds a zero byte" '#include "wide.hpp"'
for k in {1..30}; do write "fork_$k.hpp" "#include \"fork_$((k + 1)).hpp\"" "#include \"fork_$((k + 1)).hpp\""; done
touch fork_31.hpp
refuses "pasted over 100 times" '#include "fork_1.hpp"'
refused gone.cpp "cannot read the file 'gone.cpp'"
refused . "cannot read"

expect_status 2 one_file
for flag in --help -h; do expect_in "$(one_file $flag)" "Usage: scripts/one-file FILE"; done
