#!/usr/bin/env bash
# first_error.sh COMPILER...: with an old standard, or a macro in the way, each public header either
# works or names the cause and the cure in its first error.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
compile=("$@" -Wfatal-errors -fsyntax-only -x c++ -)

# works_or_says TEXT LINES [FLAG]: for the file $header, included after these lines.
works_or_says() {
    errors=$("${compile[@]}" "${@:3}" 2>&1 <<<"$2"$'\n'"#include <$header>") || expect_in "$(first_error)" "$1"
}

cd "$root/include"
for header in queens/*.hpp queens/solvers/*.hpp; do
    works_or_says "compile with -std=c++20" "" -std=c++17
    # At the worst moment: when all that the header needs has been included already.
    works_or_says "constexpr int N" "$(grep '^#include <queens/' "$header")"$'\n#define N 8'
done

"${compile[@]}" -DN=8 <<'END'
#include <queens/filtered.hpp>
#include <queens/print.hpp>
#include <queens/symmetry.hpp>
#include <queens/table.hpp>
#include <queens/table_in_parts.hpp>
constexpr auto twice = [](int part, auto add) { add(2 * part); };
static_assert(queens::table_in_parts<int, N, twice>.back() == 14);
END
