include(catch2.cmake)
include(compiler.cmake)

function(queens_shell_test name)
    add_test(NAME ${name} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/shell/${name}.sh" ${ARGN})
    # The builds that a test starts use this build's compiler, and makefiles.
    set_tests_properties(${name} PROPERTIES
        ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER};CMAKE_GENERATOR=Unix Makefiles")
endfunction()

queens_shell_test(executable $<TARGET_FILE:queens>)
queens_shell_test(plain_build "${CMAKE_COMMAND}")
queens_shell_test(no_exceptions ${compile})
queens_shell_test(take_home ${compile})
queens_shell_test(first_error ${compile})

if((CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 14) OR
    (CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 19))
    queens_shell_test(drawn_error ${compile} ${queens_warnings} -std=c++26)
endif()

find_program(QUEENS_XMLLINT xmllint)
if(QUEENS_XMLLINT)
    queens_shell_test(svg $<TARGET_FILE:queens> "${QUEENS_XMLLINT}")
else()
    queens_leave_out(xmllint "the test that SVG sheets are well-formed")
endif()

find_program(QUEENS_GIT git)
if(QUEENS_GIT)
    queens_shell_test(packaging "${CMAKE_COMMAND}" "${PROJECT_BINARY_DIR}")
else()
    queens_leave_out(git "the packaging test")
endif()

# These start builds of their own, so `ctest -LE builds` is much quicker.
foreach(name plain_build packaging)
    if(TEST ${name})
        set_tests_properties(${name} PROPERTIES LABELS builds)
    endif()
endforeach()

foreach(example minimal lookup own_solver plain_solver split_search)
    add_executable(example_${example} ../examples/${example}.cpp)
    target_link_libraries(example_${example} PRIVATE queens::queens)
endforeach()
add_library(example_primes OBJECT ../examples/primes.cpp)
target_link_libraries(example_primes PRIVATE queens::queens)
queens_shell_test(examples $<TARGET_FILE:queens> $<TARGET_FILE_DIR:example_minimal>)
