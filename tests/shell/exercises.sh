#!/usr/bin/env bash
# exercises.sh ANSWERED COMPILER...: scripts/learn takes each answer, and refuses the likely mistakes
# with an error that helps. The answered files are left in ANSWERED for the linter. What stands between
# the EDIT lines in the checkout is the learner's, and is never read.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
cp -R "$root"/{exercises,include,scripts} "$scratch"
cd "$scratch"
printf '#!/usr/bin/env bash\nexec %s "$@"\n' "$(printf '%q ' "${@:2}")" >compiler && chmod +x compiler
export CXX=$scratch/compiler

# answer K [SED_COMMAND]: puts in that exercise's answer, after an edit.
answer() {
    local answers=(exercises/answers/"$1"_*.inc)
    file=exercises/$(basename "${answers[0]}" .inc).cpp
    {
        sed '/^\/\/ EDIT FROM HERE/q' "$root/$file"
        sed "${2:-}" "${answers[0]}"
        sed -n '/^\/\/ EDIT UP TO HERE/,$p' "$root/$file"
    } >"$file"
}

# learn STATUS COMMAND...: leaves what it said, which must fit on a screen, in $said.
learn() {
    expect_status "$@" >"$scratch/said"
    said=$(<"$scratch/said")
    (($(wc -l <<<"$said") < 25)) || fail "too long: $said"
}

# refused K SED_COMMAND PATTERN: the pattern has GCC's words and Clang's, where they differ.
refused() {
    answer "$1" "$2"
    learn 1 scripts/learn "$1"
    [[ $said == "0 of 1 done"*"$file"* && $said =~ $3 ]] || fail "'$3' is not in: $said"
    answer "$1"
}

refused 1 's/i + 1 </i </' 'outside the bounds|past-the-end|assert_fail'
refused 1 's/++rises;/&std::printf("up");/' printf
refused 2 's/divisor_count<N>>/N>/; /5040/d' 'count first'
refused 3 's/rows\[n\]/pascal<n>/' "'n' is not a constant|parameter 'n'"
refused 4 's/Limit \/ 20/Limit/; s/int, 20/int, 1/' 'exceeds limit|step limit'
refused 5 's/consteval/constexpr/' "differs in 'consteval'|follows constexpr"
[[ $("$CXX" -dumpversion) == 11* ]] || refused 5 "s/ || rank < '1'//" 'four edges'
refused 6 's/static //' 'only a static table'
refused 7 's/<text Text>/<std::string_view Text>/' structural
refused 8 's/<class First.*/<>/; s/First, Rest.../int, int/; s/Rest..., First/int, int/' 'of any type'
refused 9 's/0U | ... | (1U << Column)/(1U << Column) | .../' 'empty expansion'
refused 10 's/if constexpr/if/' "member 'size'|not a structure"
refused 12 's/int above = 0/int above = row > 0 ? row - 1 : 0/' 'two queens on one column or diagonal'
refused 12 's/constexpr void place/void place/' "non-'?constexpr'? function"
total=11
answer 11
if has_boost "$CXX"; then
    refused 11 's/hana::front(board) < hana::int_c<2>/!(hana::front(board) == hana::int_c<2>)/' 'column 0 or 1'
    total=12
fi

# From another folder, through a link. The answers are held to the warnings, which scripts/learn hides.
mkdir -p "$1" elsewhere && ln -s ../scripts/learn elsewhere/link && cd elsewhere
learn 0 ./link
expect_in "$said" "$total of 12 done"
for file in ../exercises/[0-9]*.cpp; do
    [[ -f ../exercises/answers/$(basename "$file" .cpp).inc && ($total == 12 || $file != *boost*) ]] || continue
    cp "$file" "$1"
    "$CXX" -fsyntax-only "$file"
done
cd ..
answer 3 d
learn 1 scripts/learn
expect_in "$said" "2 of 12 done. Next, edit between the EDIT lines of exercises/3_look_up.cpp"

for wrong in 0 13 x '' 1+1; do
    learn 2 scripts/learn "$wrong"
    expect_in "$errors" "from 1 to 12"
done
learn 1 env CXX=no-such-compiler scripts/learn
expect_in "$errors" "no-such-compiler cannot compile"
mkdir -p include/boost/hana && echo '#error' >include/boost/hana/version.hpp
learn 0 scripts/learn 11
expect_in "$said" "Passed over exercises/11_boost_hana.cpp: it needs Boost"
