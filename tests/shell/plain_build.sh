#!/usr/bin/env bash
# plain_build.sh CMAKE: the build on a machine without Catch2 and Boost, and what it refuses.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
cmake=$1
build=$scratch/build
find_nothing=(-DCMAKE_FIND_ROOT_PATH="$scratch/nowhere"
    -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY -DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY)

for size in 7 13 ten ""; do
    expect_status 1 "$cmake" -S "$root" -B "$build" -DQUEENS_MAX_SIZE="$size" "${find_nothing[@]}"
    expect_in "$errors" "give a whole number in 8..12"
done

expect_status 0 "$cmake" -S "$root" -B "$build" -DQUEENS_MAX_SIZE=9 -DCMAKE_BUILD_TYPE=Debug \
    "${find_nothing[@]}"
expect_in "$errors" "Boost was not found. Left out:"
expect_in "$errors" "Catch2 was not found. Left out:"
"$cmake" --build "$build" --parallel 2
expect_equal "$("$build/queens" 9 --count)" 352

# Even this Debug build holds the tables as data, and no function of any search.
symbols=$(nm -C "$build/queens")
expect_in "$symbols" "queens::solutions<8"
functions=$(grep -E '^[0-9a-f]+ [TtWw] .*queens::' <<<"$symbols")
expect_in "$functions" "print_grid"
for name in solvers:: bitboard backtracking:: domination:: search is_smallest_of_class; do
    expect_not_in "$(grep -F "$name" <<<"$functions")" "$name"
done

# Without the checks, a wrong count still stops the program from being built.
mkdir "$scratch/wrong"
cp -R "$root"/{CMakeLists.txt,cmake,include,src,static_checks} "$scratch/wrong"
sed 's/? sized.distinct : sized.all/? sized.all : sized.all/' "$root/src/lookup/look_up.hpp" >"$scratch/wrong/src/lookup/look_up.hpp"
"$cmake" -S "$scratch/wrong" -B "$scratch/unchecked" -DQUEENS_BUILD_CHECKS=OFF -DQUEENS_BUILD_TESTS=OFF
expect_status 2 "$cmake" --build "$scratch/unchecked" --target queens
expect_in "$(first_error)" "counts.cpp"
