#!/usr/bin/env bash
# their_boost.sh CMAKE: queens::hana takes the Boost that the user means, and no other. The Boosts
# here are stand-ins; the one in system/ has a config file, as a distribution's does.
# shellcheck source=tests/shell/expect.sh
source "$(dirname "$0")/expect.sh"
cmake=$1
cd "$scratch"
unset CMAKE_PREFIX_PATH Boost_DIR Boost_ROOT BOOST_ROOT BOOSTROOT BOOST_INCLUDEDIR

headers_in() {
    mkdir -p "$1/boost"
    touch "$1"/boost/{hana,config}.hpp
    printf '#define BOOST_VERSION 108200\n#define BOOST_LIB_VERSION "1_82"\n' >"$1/boost/version.hpp"
}
package_in() {
    headers_in "$1/include"
    mkdir -p "$1/lib/cmake/Boost"
    cat >"$1/lib/cmake/Boost/BoostConfig.cmake" <<END
if(NOT TARGET Boost::headers)
    add_library(Boost::headers INTERFACE IMPORTED)
    target_include_directories(Boost::headers INTERFACE "$PWD/$1/include")
endif()
END
}
package_in system
package_in packaged
headers_in plain/include
headers_in versioned/include/boost-1_82
mkdir -p alone/include/boost empty project
touch alone/include/boost/hana.hpp

cat >project/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.22...3.29)
project(theirs LANGUAGES NONE)
set(CMAKE_SYSTEM_PREFIX_PATH "$PWD/system")
set(CMAKE_FIND_USE_SYSTEM_ENVIRONMENT_PATH OFF)
if(FIRST)
    find_package(Boost CONFIG REQUIRED HINTS \${FIRST})
endif()
add_library(queens::queens INTERFACE IMPORTED)
include([[$root/cmake/hana.cmake]])
queens_add_hana_target()
queens_add_hana_target()
if(TARGET queens::hana)
    get_target_property(taken queens_boost_folder INTERFACE_INCLUDE_DIRECTORIES)
endif()
if(LATER)
    find_package(Boost CONFIG REQUIRED HINTS \${LATER})
    get_target_property(taken Boost::headers INTERFACE_INCLUDE_DIRECTORIES)
endif()
file(WRITE "$PWD/taken" "\${taken}")
END

# takes FOLDER OPTIONS...: with no warning. An empty FOLDER means that there is no queens::hana.
takes() { rm -rf build && then_takes "$@"; }
then_takes() {
    expect_status 0 "$cmake" -S project -B build "${@:2}" >said
    expect_not_in "$errors" " at "  # as in "CMake Warning at"
    expect_equal "$(<taken)" "${1:+$PWD/$1}"
}

takes system/include
then_takes plain/include -DBoost_ROOT="$PWD/plain"
then_takes alone/include -DQUEENS_HANA_INCLUDE_DIR="$PWD/alone/include"
then_takes "" -DQUEENS_HANA_INCLUDE_DIR=OFF
for name in Boost_ROOT BOOST_ROOT BOOSTROOT CMAKE_PREFIX_PATH; do
    for boost in {plain,packaged,alone}/include versioned/include/boost-1_82; do
        takes "$boost" -D$name="$PWD/${boost%%/*}"
        (export $name="$PWD/${boost%%/*}" && takes "$boost")
    done
done
takes plain/include -DBOOST_INCLUDEDIR="$PWD/plain/include" -DCMAKE_PREFIX_PATH="$PWD/packaged"
BOOST_INCLUDEDIR=$PWD/plain/include takes plain/include
takes plain/include -DBoost_INCLUDE_DIR="$PWD/plain/include"
takes packaged/include -DBoost_DIR="$PWD/packaged/lib/cmake/Boost"
takes packaged/include -DFIRST="$PWD/packaged"
takes packaged/include -DLATER="$PWD/packaged"
then_takes packaged/include

takes "" -DBoost_ROOT="$PWD/empty"
expect_in "$(<said)" "no Boost.Hana in $PWD/empty"
takes "" -DBoost_NO_SYSTEM_PATHS=ON
takes "" -DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON

takes "" -DCMAKE_SYSTEM_NAME=Generic
takes plain/include -DCMAKE_SYSTEM_NAME=Generic -DBoost_ROOT="$PWD/plain"
headers_in "sysroot$PWD/system/include"
takes "sysroot$PWD/system/include" -DCMAKE_SYSTEM_NAME=Generic -DCMAKE_FIND_ROOT_PATH="$PWD/sysroot"
