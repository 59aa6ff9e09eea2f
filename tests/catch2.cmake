# The tests that Catch2 runs. No version is asked for: asking for 2 would reject 3, and 3 reject 2.
if(CMAKE_CROSSCOMPILING AND NOT CMAKE_FIND_ROOT_PATH_MODE_PACKAGE STREQUAL ONLY)
    set(not_the_hosts NO_CMAKE_SYSTEM_PATH NO_SYSTEM_ENVIRONMENT_PATH)
endif()
find_package(Catch2 CONFIG QUIET ${not_the_hosts})
if(NOT Catch2_FOUND)
    queens_leave_out(Catch2 "the unit tests")
    return()
endif()
message(STATUS "queens: testing with Catch2 ${Catch2_VERSION}")

add_executable(queens_tests
    support/oracle.cpp support/request.cpp
    library/board.cpp library/tables.cpp library/items.cpp library/print.cpp
    library/solvers.cpp library/shapes.cpp library/audit.cpp
    program/dialogue.cpp program/arguments.cpp program/formats.cpp program/pictures.cpp
    program/random_use.cpp
    check/listings.cpp check/totals.cpp check/swaps.cpp check/two_notations.cpp
    check/conditions.cpp check/steps.cpp check/verdicts.cpp check/quotes.cpp
    check/random_listings.cpp)
target_include_directories(queens_tests PRIVATE support)
target_compile_definitions(queens_tests PRIVATE QUEENS_CATCH2_MAJOR=${Catch2_VERSION_MAJOR})
target_link_libraries(queens_tests PRIVATE queens_cli queens_checker)
target_precompile_headers(queens_tests PRIVATE support/catch.hpp)
set_source_files_properties(support/catch_main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

# Version 2's ready-made main() saves time, but may be missing, or built for another standard library.
if(Catch2_VERSION_MAJOR EQUAL 2 AND TARGET Catch2::Catch2WithMain)
    include(CheckCXXSourceCompiles)
    set(CMAKE_REQUIRED_LIBRARIES Catch2::Catch2WithMain)
    check_cxx_source_compiles("int no_main_here;" QUEENS_CATCH2_MAIN_LINKS)
endif()
if(Catch2_VERSION_MAJOR GREATER 2 OR QUEENS_CATCH2_MAIN_LINKS)
    target_link_libraries(queens_tests PRIVATE Catch2::Catch2WithMain)
else()
    target_sources(queens_tests PRIVATE support/catch_main.cpp)
    target_link_libraries(queens_tests PRIVATE Catch2::Catch2)
endif()

if(TARGET queens::hana)
    target_compile_definitions(queens_tests PRIVATE QUEENS_WITH_HANA)
    target_link_libraries(queens_tests PRIVATE queens::hana)
endif()

add_test(NAME unit_tests COMMAND queens_tests)
