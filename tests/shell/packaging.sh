#!/usr/bin/env bash
# packaging.sh CMAKE BUILD_DIR: another project uses the installed package, and the source by git.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
cmake=$1

# use NAME OPTIONS...: builds the outside project and runs it.
use() {
    "$cmake" -S "$root/examples/outside" -B "$scratch/$1" "${@:2}"
    "$cmake" --build "$scratch/$1"
    expect_equal "$("$scratch/$1/mine")" "1 5 8 6 3 7 2 4"
}

"$cmake" --install "$2" --prefix "$scratch/installed"
mv "$scratch/installed" "$scratch/moved"
expect_equal "$("$scratch/moved/bin/queens" 8 --count)" 92
expect_in "$("$scratch/moved/bin/queens" 8 | "$scratch/moved/bin/queens-check" 8)" Right
expect_not_in "$(grep -r "" "$scratch"/moved/share/cmake/queens)" "$root"

use found -DCMAKE_PREFIX_PATH="$scratch/moved"
expect_in "$(<"$scratch/found/CMakeCache.txt")" "queens_DIR:PATH=$scratch/moved"
if ! grep -q Boost "$2/missing.txt"; then
    "$cmake" --build "$scratch/found" --target with_hana
fi
use without_boost -DCMAKE_PREFIX_PATH="$scratch/moved" -DQUEENS_HANA_INCLUDE_DIR=OFF
expect_status 2 make -C "$scratch/without_boost" with_hana

# Another queens lies beside Boost. The package's own headers come first, whether it is found or added.
mkdir -p "$scratch"/beside/{project,include/boost,include/queens}
touch "$scratch/beside/include/boost/hana.hpp"
echo '#error "another queens"' >"$scratch/beside/include/queens/square.hpp"
printf '#include <%s.hpp>\n' boost/hana queens/square >"$scratch/beside/project/mine.cpp"
for line in "find_package(queens REQUIRED)" "add_subdirectory([[$root]] queens)"; do
    printf '%s\n' "cmake_minimum_required(VERSION 3.22)" "project(beside LANGUAGES CXX)" "$line" \
        "add_library(mine OBJECT mine.cpp)" "target_link_libraries(mine PRIVATE queens::hana)" >"$scratch/beside/project/CMakeLists.txt"
    "$cmake" -S "$scratch/beside/project" -B "$scratch/beside/build" -DCMAKE_PREFIX_PATH="$scratch/moved" \
        -DQUEENS_HANA_INCLUDE_DIR="$scratch/beside/include"
    "$cmake" --build "$scratch/beside/build"
done

# asking_for VERSION: only the same major version will do, and no older than is asked.
asking_for() {
    mkdir "$scratch/asks_$1"
    printf '%s\n' "cmake_minimum_required(VERSION 3.22)" "project(asks LANGUAGES CXX)" \
        "find_package(queens $1 REQUIRED PATHS [[$scratch/moved]] NO_DEFAULT_PATH)" >"$scratch/asks_$1/CMakeLists.txt"
    "$cmake" -S "$scratch/asks_$1" -B "$scratch/asks_$1/build"
}
asking_for 3
for version in 2 4; do
    expect_status 1 asking_for $version
    expect_in "$errors" "requested version \"$version\""
done

# Found and added, in either order.
found="find_package(queens REQUIRED)"
added="add_subdirectory([[$root]] queens)"
mkdir "$scratch/both"
for lines in "$found"$'\n'"$added" "$added"$'\n'"$found"; do
    printf '%s\n' "cmake_minimum_required(VERSION 3.22)" "project(both LANGUAGES CXX)" "$lines" \
        "add_executable(mine [[$root/examples/outside/mine.cpp]])" \
        "target_link_libraries(mine PRIVATE queens::queens)" >"$scratch/both/CMakeLists.txt"
    "$cmake" -S "$scratch/both" -B "$scratch/both/build" -DCMAKE_PREFIX_PATH="$scratch/moved"
    "$cmake" --build "$scratch/both/build"
done

# A repository of the files as they are now, committed or not.
mkdir "$scratch/repository"
cp -R "$root"/{CMakeLists.txt,cmake,include,src,static_checks,tests} "$scratch/repository"
git() { command git -C "$scratch/repository" -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false "$@"; }
git init -q
git checkout -q -b main
git add .
git commit -q -m "The source"
use fetched -DCMAKE_DISABLE_FIND_PACKAGE_queens=ON -DQUEENS_URL="file://$scratch/repository"
expect_not_in "$("$cmake" --build "$scratch/fetched" --target help)" queens
"$cmake" --install "$scratch/fetched" --prefix "$scratch/nothing"
[[ ! -e $scratch/nothing ]] || fail "a fetched queens installs itself unasked"

# A library that links queens, and installs and exports itself; and then a user of that library.
mkdir "$scratch/library" "$scratch/user"
echo '#include <queens/queens.hpp>
int six() { return queens::solution_count<6>; }' >"$scratch/library/puzzles.cpp"
echo 'int six(); int main() { return six() == 4 ? 0 : 1; }' >"$scratch/user/main.cpp"
cat >"$scratch/library/CMakeLists.txt" <<'END'
cmake_minimum_required(VERSION 3.22)
project(puzzles LANGUAGES CXX)
set(QUEENS_INSTALL ON)
add_subdirectory(../repository queens)
foreach(way PUBLIC PRIVATE)
    add_library(${way}_puzzles STATIC puzzles.cpp)
    target_link_libraries(${way}_puzzles ${way} queens::queens)
    install(TARGETS ${way}_puzzles EXPORT puzzles)
endforeach()
install(EXPORT puzzles DESTINATION cmake)
export(EXPORT puzzles FILE cmake/puzzles.cmake)
END
cat >"$scratch/user/CMakeLists.txt" <<'END'
cmake_minimum_required(VERSION 3.22)
project(user LANGUAGES CXX)
find_package(queens REQUIRED)
include(${FROM}/cmake/puzzles.cmake)
add_executable(user main.cpp)
target_link_libraries(user PRIVATE PUBLIC_puzzles PRIVATE_puzzles)
END
"$cmake" -S "$scratch/library" -B "$scratch/exported"
"$cmake" --build "$scratch/exported"
"$cmake" --install "$scratch/exported" --prefix "$scratch/puzzles"
for from in "$scratch/exported" "$scratch/puzzles"; do
    "$cmake" -S "$scratch/user" -B "$from-user" -DFROM="$from" -DCMAKE_PREFIX_PATH="$from"
    "$cmake" --build "$from-user"
    "$from-user/user"
done
