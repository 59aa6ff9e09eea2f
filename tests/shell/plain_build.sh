#!/usr/bin/env bash
# plain_build.sh CMAKE: the README's CMake recipe on a machine without Catch2 and Boost, and what the
# build refuses.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
PATH=$(dirname "$1"):$PATH
cp -R "$root"/{CMakeLists.txt,bench,cmake,examples,include,src,static_checks,tests} "$scratch"
cd "$scratch"
find_nothing=(-DCMAKE_FIND_ROOT_PATH="$scratch/nowhere"
    -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY -DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY)

for size in 7 13 ten ""; do
    expect_status 1 cmake -S . -B build -DQUEENS_MAX_SIZE="$size" "${find_nothing[@]}"
    expect_in "$errors" "give a whole number in 8..12"
done

expect_status 0 cmake -S . -B build -DQUEENS_MAX_SIZE=9 -DCMAKE_BUILD_TYPE=Debug "${find_nothing[@]}"
expect_in "$errors" "Boost was not found. Left out:"
expect_in "$errors" "Catch2 was not found. Left out:"

# pasted FIRST_LINE: runs the README's block that begins so. Whatever reads the input gets the lines that follow.
pasted() { sed -n "/^$1\$/,/^\`\`\`/p" "$root/README.md" | sed '$d' | bash -e; }

said=$(pasted 'cmake -S . -B build')
expect_equal "$(tail -n 1 <<<"$said")" "There are 92 solutions for a 8 x 8 board."
expect_not_in "$said" queens_checks
[[ ! -e build/tests/example_minimal ]] || fail "the tests were built before the program ran"
expect_not_in "$said" src/check
cmake --install build --prefix installed
expect_equal "$(installed/bin/queens 9 --count)" 352

# Even this Debug build holds the tables as data, and no function of any search.
symbols=$(nm -C build/queens)
expect_in "$symbols" "queens::solutions<8"
functions=$(grep -E '^[0-9a-f]+ [TtWw] .*queens::' <<<"$symbols")
expect_in "$functions" "print_grid"
for name in solvers:: bitboard backtracking:: domination:: search is_smallest_of_class; do
    expect_not_in "$(grep -F "$name" <<<"$functions")" "$name"
done

for_a_maintainer || exit 0

# The rest of the recipe. One small test stands in for all, or this one would start itself.
ctest() { command ctest "$@" -R '^examples$' --no-tests=error; }
export -f ctest
said=$(pasted 'cmake --build build')
expect_in "$said" queens_checks
expect_in "$said" "100% tests passed"

# Without the checks, a wrong count still stops the program from being built.
sed -i.old 's/? sized.distinct : sized.all/? sized.all : sized.all/' src/lookup/look_up.hpp
cmake -S . -B unchecked -DQUEENS_BUILD_CHECKS=OFF -DQUEENS_BUILD_TESTS=OFF
expect_status 2 cmake --build unchecked --target queens
expect_in "$(first_error)" "counts.cpp"
