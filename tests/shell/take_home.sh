#!/usr/bin/env bash
# take_home.sh COMPILER...: the two table headers work when copied out on their own, and even an
# unoptimised program holds its tables and little else.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"

# expect_object_under BYTES COMPILER...: compiles standard input.
expect_object_under() {
    cat >"$scratch/user.cpp"
    "${@:2}" -O0 -g0 -fno-sanitize=all -c "$scratch/user.cpp" -o "$scratch/user.o"
    (($(wc -c <"$scratch/user.o") < $1)) || fail "over $1 bytes: $(wc -c "$scratch/user.o")"
}

cp "$root"/include/queens/{table,table_in_parts}.hpp "$scratch"
expect_not_in "$(cat "$scratch"/*.hpp)" "<queens/"

# Copies beside the library, in either order. They are edited: GCC takes twins for the same file.
for name in table table_in_parts; do echo "// ours" >>"$scratch/$name.hpp"; done
for headers in "table queens/queens" "table_in_parts queens/queens" "queens/queens table table_in_parts"; do
    {
        # shellcheck disable=SC2086  # several names
        printf '#include "%s.hpp"\n' $headers
        echo 'static_assert(queens::solution_count<6> == 4);'
    } >"$scratch/both.cpp"
    "$@" -fsyntax-only "$scratch/both.cpp"
done

# The table is 80,000 bytes, and its parts would be as much again.
expect_object_under 100000 "$@" <<'END'
#include "table_in_parts.hpp"
constexpr auto numbers = [](int part, auto add) { for (int i = 1; i <= 1000; ++i) add(part + i); };
int at(unsigned i) { return queens::table_in_parts<long long, 10, numbers>[i] > 5; }
END

expect_object_under 8000 "$@" <<'END'
#include <queens/queens.hpp>
constexpr auto corner = [](queens::board b) { return b.has_queen({0, 0}); };
int at(unsigned i) { return queens::filtered<queens::solutions<9>, corner>[i].size(); }
END

# A solver that is private to its file leaves nothing of its parts, either.
expect_object_under 8000 "$@" <<'END'
#include <queens/queens.hpp>
namespace {
struct mine {
    template <int N> static constexpr int parts = queens::solution_count<N>;
    template <int N> static constexpr void solve(int part, auto add) { add(queens::solutions<N>.data()[part]); }
};
}
int at(unsigned i) { return queens::solutions<8, mine>[i].size(); }
END
