# The tests that bash runs. compiler.cmake has set `compile` and `flags`.

# The builds that a test starts use this build's compiler and flags, and makefiles.
list(JOIN flags " " flag_line)
set(environment "CXX=${CMAKE_CXX_COMPILER}${CMAKE_CXX_COMPILER_ARG1}" "CXXFLAGS=${flag_line}"
    "LDFLAGS=${CMAKE_EXE_LINKER_FLAGS}" "CMAKE_GENERATOR=Unix Makefiles"
    "QUEENS_MAINTAINER_TESTS=$<BOOL:${QUEENS_MAINTAINER_TESTS}>")
separate_arguments(linker_flags NATIVE_COMMAND "${CMAKE_EXE_LINKER_FLAGS}")

# The script is in shell/, unless a folder is given with it.
function(queens_shell_test script)
    cmake_path(GET script FILENAME name)
    cmake_path(ABSOLUTE_PATH script BASE_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/shell")
    add_test(NAME ${name} COMMAND bash "${script}.sh" ${ARGN})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 900 SKIP_RETURN_CODE 77)
endfunction()

queens_shell_test(tutorial $<TARGET_FILE:queens> ${compile} ${linker_flags})
queens_shell_test(executable $<TARGET_FILE:queens>)
queens_shell_test(checker $<TARGET_FILE:queens> $<TARGET_FILE:queens-check>)
queens_shell_test(examples $<TARGET_FILE:queens> $<TARGET_FILE_DIR:example_minimal>)
queens_shell_test(plain_build "${CMAKE_COMMAND}")
queens_shell_test(their_boost "${CMAKE_COMMAND}")
queens_shell_test(no_exceptions ${compile} ${linker_flags})
queens_shell_test(take_home ${compile})
queens_shell_test(too_large ${compile})
queens_shell_test(numbers ${compile} ${linker_flags})
queens_shell_test(rounded ${compile} ${queens_warnings} ${linker_flags})
queens_shell_test(edited_examples ${compile})
queens_shell_test(two_files ${compile} ${linker_flags})
queens_shell_test(one_file ${compile} ${queens_warnings})
queens_shell_test(learn ${compile})
queens_shell_test(lost_checks ${compile})
queens_shell_test(links ${compile})
set_tests_properties(plain_build tutorial PROPERTIES COST 40) # the longest start first

# The tests that quote an answer stand beside the answers. This names them only while they are there.
file(GLOB beside_the_answers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/exercises/answers/tests/tests.cmake")
if(beside_the_answers)
    include("${beside_the_answers}")
else()
    message(NOTICE "queens: left out, since there is no exercises/answers: the tests of the answers.")
endif()

add_executable(queens_standard library/standard.cpp)
target_link_libraries(queens_standard PRIVATE queens::queens)
add_dependencies(queens_examples queens_standard)
queens_shell_test(same_standard $<TARGET_FILE:queens_standard> ${compile} ${linker_flags})

function(queens_standard_test year)
    add_test(NAME standards.cxx${year} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/shell/standards.sh"
        ${year} ${compile} ${queens_warnings} ${linker_flags} ${ARGN})
endfunction()
foreach(year 98 11 17)
    queens_standard_test(${year})
endforeach()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 16)
    queens_standard_test(26 -freflection)
endif()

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
    queens_shell_test(scripts)
    queens_shell_test(grading $<TARGET_FILE:queens> $<TARGET_FILE:queens-check>)
    queens_shell_test(marking ${compile})
else()
    queens_leave_out(git "the tests of packaging, of the scripts and of the commands for grading")
endif()

# These start builds of their own. `ctest -LE builds` leaves them out.
foreach(name plain_build their_boost packaging scripts)
    if(TEST ${name})
        set_tests_properties(${name} PROPERTIES LABELS builds)
    endif()
endforeach()
