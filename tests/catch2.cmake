# The tests that Catch2 runs. No version is asked for: asking for 2 would reject 3, and 3 reject 2.
find_package(Catch2 CONFIG QUIET)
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
    program/random_use.cpp)
target_include_directories(queens_tests PRIVATE support)
target_compile_definitions(queens_tests PRIVATE QUEENS_CATCH2_MAJOR=${Catch2_VERSION_MAJOR})
target_link_libraries(queens_tests PRIVATE queens_cli)

if(TARGET Catch2::Catch2WithMain)
    target_link_libraries(queens_tests PRIVATE Catch2::Catch2WithMain)
else()
    target_sources(queens_tests PRIVATE support/catch_main.cpp)
    target_link_libraries(queens_tests PRIVATE Catch2::Catch2)
endif()

if(TARGET queens::hana)
    target_sources(queens_tests PRIVATE library/boost_hana.cpp)
    target_link_libraries(queens_tests PRIVATE queens::hana)
endif()

add_test(NAME unit_tests COMMAND queens_tests)
