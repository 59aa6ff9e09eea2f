# The tests in which the compiler is the subject: what it must take, and what it must refuse.
set(compile "${CMAKE_CXX_COMPILER}" -std=c++20 "-I${PROJECT_SOURCE_DIR}/include")
if(TARGET queens::hana AND NOT QUEENS_HANA_INCLUDE_DIR IN_LIST CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES)
    list(APPEND compile -isystem "${QUEENS_HANA_INCLUDE_DIR}")
endif()

function(queens_must_compile name file)
    add_test(NAME ${name} COMMAND ${compile} ${queens_warnings} -Werror -fsyntax-only ${ARGN}
        -x c++ "${PROJECT_SOURCE_DIR}/${file}")
endfunction()

# The files that match, from the project's root, less Hana's where there is no Boost.
function(queens_files result pattern)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/${pattern}")
    if(NOT TARGET queens::hana)
        list(FILTER files EXCLUDE REGEX boost_hana)
    endif()
    set(${result} ${files} PARENT_SCOPE)
endfunction()

queens_files(headers "include/*.hpp")
foreach(header IN LISTS headers)
    cmake_path(GET header STEM name)
    set(streams "")
    if(name MATCHES "^(print|boost_hana)$")
        set(streams -DMAY_INCLUDE_STREAMS)
    endif()
    queens_must_compile(alone.${name} tests/library/alone.cpp ${streams} -include "${PROJECT_SOURCE_DIR}/${header}")
endforeach()

# Headroom: these flags lower the limits, to shares of the defaults.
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

queens_must_compile(large_table bench/large_table.cpp)

set(proof static_checks/listings.cpp -DQUEENS_MAX_SIZE=8 "-I${PROJECT_SOURCE_DIR}/src")
queens_must_compile(proof.debug_library ${proof} -D_GLIBCXX_DEBUG)
queens_must_compile(proof.two_thirds_of_the_budget_and_no_exceptions ${proof} ${two_thirds} -fno-exceptions -fno-rtti)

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

queens_files(exercises "exercises/*.cpp")
foreach(file IN LISTS exercises)
    cmake_path(GET file STEM name)
    add_test(NAME exercise.${name}
        COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/shell/exercise.sh" "${PROJECT_SOURCE_DIR}/${file}"
            "${CMAKE_CURRENT_BINARY_DIR}/answers/${name}.cpp" ${compile} ${queens_warnings} -Werror -Wno-unused-parameter)
endforeach()
