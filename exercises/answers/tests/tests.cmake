# The tests that quote an answer. tests/shell.cmake includes this, where the answers are there.
list(JOIN queens_warnings " " warning_line)
queens_shell_test("${CMAKE_CURRENT_LIST_DIR}/exercises" "${CMAKE_CURRENT_BINARY_DIR}/answers" "${warning_line}" ${compile})
queens_shell_test("${CMAKE_CURRENT_LIST_DIR}/no_leaks")

if(QUEENS_MAINTAINER_TESTS)
    queens_shell_test("${CMAKE_CURRENT_LIST_DIR}/wrong_answers" ${compile})
    set_tests_properties(wrong_answers PROPERTIES COST 30)
endif()
