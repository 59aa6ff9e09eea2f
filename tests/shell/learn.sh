#!/usr/bin/env bash
# learn.sh COMPILER...: scripts/learn itself, for a learner and for a teacher.
# The exercises here are made up, so that anyone may change the real ones.
# shellcheck source=tests/shell/learner.sh
source "$(dirname "$0")/learner.sh" "$@"
rm -r exercises/*
for name in 1_one 2_two 10_ten; do made_up $name 8; done

for flag in --help -h; do
    learn 0 env PATH= CXX=none "$BASH" scripts/learn $flag
    expect_in "$said" "Usage: scripts/learn [K]"
done
for wrong in 0 3 x '' 1+1 --all; do
    learn 2 scripts/learn "$wrong"
    expect_in "$errors" "give one of 1 2 10"
done
learn 2 scripts/learn 1 2

# A right answer in UTF-16: in either order of the bytes, and with no byte-order mark.
made_up 2_two 8
for form in 'LE \xFF\xFE' 'BE \xFE\xFF' 'LE '; do
    { printf '%b' "${form#* }" && iconv -f UTF-8 -t "UTF-16${form% *}" "$file"; } >wide && mv wide "$file"
    learn 1 scripts/learn 2
    expect_match "$said" "$file:1: .*UTF-16.*save the file as UTF-8"
    made_up 2_two 8
done

# Each standard library has its own words for an array of size 0, and for a row that is missing.
explained() { # VALUE
    made_up 2_two "$1"
    { printf '#undef NDEBUG\n' && printf '#include <%s>\n' array cassert string_view && cat "$file"; } >longer && mv longer "$file"
    learn 1 scripts/learn 2
}
explained '[] { std::array<int, 0> none{}; return none[0] = 8; }()'
expect_in "$said" 'under "A null pointer, or an array of size 0"'
explained 'std::string_view(std::array<const char*, 2>{"rook"}[1]).size()'
expect_in "$said" 'under "A null pointer, or an array of size 0"'

# A failed assert is not put down to a forgotten constexpr. Each C library has its own name for it.
explained '[](int size) { assert(size <= 8); return size; }(9)'
expect_in "$said" "assert(size <= 8)"
[[ $said != *__assert_fail* ]] || expect_in "$said" "An assert has failed"

# It stops at the first that is not done, and says so if there are later ones.
made_up 2_two 7
: >compiled
learn 1 scripts/learn
expect_in "$said" $'1 of 3 done. Next, edit between the EDIT lines of exercises/2_two.cpp\nThis run stops there, so it has not tried'
expect_not_in "$(<compiled)" 10_ten
learn 1 scripts/learn 2
expect_not_in "$said" "not tried"
made_up 2_two 8

# What is not the learner's fault.
not_blamed() {
    learn 2 env CXX="$1" scripts/learn 1
    expect_in "$errors" "$2"
    expect_equal "$said" ""
}
not_blamed no-such-compiler "the compiler 'no-such-compiler' is not installed"
not_blamed "$CXX -no-such-flag" "cannot compile C++20"
not_blamed "$CXX -nostdinc++" "finds no C++20 standard library"
printf '#!/bin/sh\ncase $* in *1_one.cpp) echo Killed; exit 4 ;; esac\nexec ./compiler "$@"\n' >dies && chmod +x dies
learn 2 env CXX=./dies scripts/learn
expect_equal "$said" "Could not check exercises/1_one.cpp: the compiler failed, and found no fault in it. It says: Killed."$'\n2 of 3 done.'

# Without Boost, the others are still checked, and a wrong one decides the status.
mkdir -p include/boost/hana && echo '#error' >include/boost/hana/version.hpp
{ echo '#include <boost/hana.hpp>' && cat exercises/1_one.cpp; } >exercises/3_hana.cpp
unchecked="Could not check exercises/3_hana.cpp: it needs Boost, which is not installed."
learn 2 scripts/learn 3
expect_equal "$said" "$unchecked"$'\n0 of 1 done.'
learn 2 scripts/learn
expect_equal "$said" "$unchecked"$'\n3 of 4 done.'
made_up 10_ten 7
learn 1 scripts/learn
expect_in "$said" "$unchecked"$'\n2 of 4 done. Next'
rm exercises/3_hana.cpp

# A comment in Latin-1 does not shift the line that is quoted, and that sends no control code to the terminal.
{ printf '// caf\xE9\n' && sed $'5s/$/ \\/\\/ \033[2J/' "$file"; } >latin_1 && mv latin_1 "$file"
learn 1 env LC_ALL=C.UTF-8 scripts/learn 10
expect_in "$said" '    6 | static_assert(n >= 8, "at least 8"); //  [2J'

# In order of their numbers; as Windows saves a file; and from another folder, through a link.
made_up 10_ten 7
learn 1 scripts/learn
expect_in "$said" "2 of 3 done. Next, edit between the EDIT lines of exercises/10_ten.cpp"
expect_in "$said" "again: scripts/learn 10"
expect_not_in "$said" "not tried"
sed -i.old $'s/$/\r/' "$file"
ln -s ../scripts/learn exercises/link
(cd exercises && learn 1 env CXX="$scratch/compiler" ./link 10)
expect_in "$(<said)" $'\n10_ten.cpp:5: '
expect_not_in "$(<said)" $'\r'
expect_in "$(<said)" "again: $(pwd -P)/scripts/learn 10"

# A teacher adds an exercise.
made_up 10_ten 8
made_up 13_more 9
learn 1 scripts/learn
expect_in "$said" "3 of 4 done"
expect_in "$said" "exercises/13_more.cpp:6: this check fails: at most 8"
made_up 13_more 8
learn 0 scripts/learn 13
made_up 13_other 8
learn 2 scripts/learn
expect_in "$errors" "two exercises have the number 13"
