cmake_minimum_required(VERSION 3.22)
# CMake reads CXX only the first time. The scripts look here to see whether it has changed since.
if(NOT DEFINED CACHE{QUEENS_CXX} AND NOT DEFINED PROJECT_NAME)
    set(QUEENS_CXX "$ENV{CXX}" CACHE INTERNAL "")
endif()
project(queens VERSION 3.1.0 DESCRIPTION "N-Queens, solved at compile time" LANGUAGES CXX)

add_library(queens_library INTERFACE)
if(NOT TARGET queens::queens) # find_package(queens) may have come first
    add_library(queens::queens ALIAS queens_library)
endif()
target_compile_features(queens_library INTERFACE cxx_std_20)
target_include_directories(queens_library INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)

include(cmake/hana.cmake)
queens_add_hana_target(GLOBAL)

option(QUEENS_INSTALL "Install and export the library" ${PROJECT_IS_TOP_LEVEL})
if(QUEENS_INSTALL)
    include(cmake/install.cmake)
endif()

# A project that pulls this one in gets the library targets and nothing else.
if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

option(QUEENS_BUILD_CHECKS "Prove every board, and not only the counts" ON)
option(QUEENS_BUILD_TESTS "Build the tests and the examples" ON)
option(QUEENS_MAINTAINER_TESTS "Also run the slow tests of the compilers' budgets and wording" OFF)
set(QUEENS_MAX_SIZE 8 CACHE STRING "The largest board that the program takes, 8..12")
if(NOT QUEENS_MAX_SIZE MATCHES "^(8|9|10|11|12)$")
    message(FATAL_ERROR "QUEENS_MAX_SIZE is '${QUEENS_MAX_SIZE}': give a whole number in 8..12.")
endif()

set(CMAKE_CXX_EXTENSIONS OFF)
if(MSVC) # clang-cl too, for which -Wall would mean every warning there is
    add_compile_options(/W4 /utf-8)
    add_compile_definitions(_CRT_SECURE_NO_WARNINGS) # getenv and strerror are standard C++
elseif(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    set(queens_warnings -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion
        -Wold-style-cast -Wcast-qual -Wundef)
    add_compile_options(${queens_warnings})
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "MSVC") # its budget may be too small for the proof
    add_compile_options(/constexpr:steps10000000)
endif()

include(cmake/left_out.cmake)
if(NOT TARGET queens::hana)
    queens_leave_out(Boost "queens::hana, and the boost_hana solver's checks and tests")
endif()

add_subdirectory(src)
add_subdirectory(static_checks)
if(QUEENS_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(CMAKE_EXPORT_COMPILE_COMMANDS)
    include(cmake/editor.cmake)
endif()
if(QUEENS_INSTALL)
    install(TARGETS queens)
endif()
