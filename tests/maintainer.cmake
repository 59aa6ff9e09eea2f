# The tests that QUEENS_MAINTAINER_TESTS adds. They are slow, or depend on a compiler's version: on how
# it counts steps, or on how it words an error. Some shell tests also have steps `for_a_maintainer`.

# Budgets. These flags lower the limits, to shares of the defaults.
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    set(tenth -fconstexpr-steps=100000)
    set(half -fconstexpr-steps=524288)
    set(two_thirds -fconstexpr-steps=699050)
else()
    set(tenth -fconstexpr-ops-limit=3355443)
    set(half -fconstexpr-ops-limit=16777216)
    set(two_thirds -fconstexpr-ops-limit=22369621)
endif()
queens_must_compile(tenth_of_the_budget static_checks/bitboard.cpp ${tenth})
queens_files(solvers "include/queens/solvers/*.hpp")
foreach(header IN LISTS solvers)
    cmake_path(GET header STEM name)
    queens_must_compile(half_the_budget.${name} static_checks/${name}.cpp ${half})
endforeach()

queens_must_compile(full_budget tests/library/full_budget.cpp)
queens_must_compile(large_table bench/large_table.cpp)
queens_must_compile(much_work bench/much_work.cpp)

set(proof static_checks/listings.cpp -DQUEENS_MAX_SIZE=8 "-I${PROJECT_SOURCE_DIR}/src")
queens_must_compile(proof.debug_library ${proof} -D_GLIBCXX_DEBUG)
queens_must_compile(proof.two_thirds_of_the_budget_and_no_exceptions ${proof} ${two_thirds} -fno-exceptions -fno-rtti)

if(NOT COMMAND queens_shell_test)
    return()
endif()

# Wording.
queens_shell_test(real_tables ${compile} ${linker_flags})
queens_shell_test(first_error ${compile})
queens_shell_test(one_line ${compile})
set_tests_properties(full_budget PROPERTIES COST 30)

queens_files(refused "tests/must_not_compile/*.cpp")
foreach(file IN LISTS refused)
    file(STRINGS "${PROJECT_SOURCE_DIR}/${file}" only_on REGEX "^// only on: ")
    string(REGEX REPLACE ".*: " "" only_on "${only_on}")
    if(NOT CMAKE_CXX_COMPILER_ID MATCHES "${only_on}$")
        continue()
    endif()
    cmake_path(GET file STEM name)
    add_test(NAME must_not_compile.${name}
        COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/shell/must_not_compile.sh"
            "${PROJECT_SOURCE_DIR}/${file}" ${compile} "-I${CMAKE_CURRENT_SOURCE_DIR}/support")
endforeach()
