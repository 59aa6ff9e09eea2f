# shellcheck shell=bash
# What the tests of the exercises share. Source it with the compiler as its arguments: it goes into a
# copy of the course. What stands between the EDIT lines in the checkout is the learner's, and is
# never read.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "${BASH_SOURCE[0]}")/expect.sh"
cp -R "$root"/{exercises,include,scripts} "$scratch"
cd "$scratch" || exit
printf '#!%s\necho "$*" >>%q\nexec %s -Wno-error "$@"\n' "$BASH" "$scratch/compiled" "$(printf '%q ' "$@")" >compiler
chmod +x compiler
export CXX=./compiler

# made_up NAME VALUE: a small exercise, which is done if the value is 8. Its checks are lines 5 and 6.
made_up() {
    file=exercises/$1.cpp
    printf '%s\n' '// It is done when the 2 checks pass.' '// EDIT FROM HERE' "constexpr int n = $2;" \
        '// EDIT UP TO HERE' 'static_assert(n >= 8, "at least 8");' 'static_assert(n <= 8, "at most 8");' >"$file"
}

# learn STATUS COMMAND...: leaves what it printed, which must fit on a screen, in $said.
learn() {
    expect_status "$@" >"$scratch/said"
    said=$(<"$scratch/said")
    (($(fold -w 80 <<<"$errors$said" | wc -l) <= 25)) || fail "too long: $said"
}
