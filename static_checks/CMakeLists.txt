# These files hold no code to run. Compiling them is the proof.

# The proof of what the program looks up, up to a size. Its files are compiled as one, so that the
# tables are searched for once.
function(queens_add_proof name max_size)
    add_library(${name} OBJECT EXCLUDE_FROM_ALL headline.cpp counts.cpp)
    if(QUEENS_BUILD_CHECKS)
        target_sources(${name} PRIVATE board.cpp rule.cpp symmetry.cpp grid.cpp listings.cpp steps.cpp)
    endif()
    target_link_libraries(${name} PRIVATE queens::queens)
    target_include_directories(${name} PRIVATE ../src)
    target_compile_definitions(${name} PRIVATE QUEENS_MAX_SIZE=${max_size})
    set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

queens_add_proof(queens_proof ${QUEENS_MAX_SIZE})
add_dependencies(queens queens_proof)
add_dependencies(queens-check queens_proof)

if(NOT QUEENS_BUILD_CHECKS)
    return()
endif()

queens_add_proof(queens_large_checks 12)

# The rest of the library: the six solvers, and what is known of the classes.
add_library(queens_checks OBJECT
    classes.cpp bitboard.cpp backtracking.cpp permutations.cpp glaisher.cpp templates.cpp)
target_link_libraries(queens_checks PRIVATE queens::queens)

if(TARGET queens::hana)
    target_sources(queens_checks PRIVATE boost_hana.cpp)
    target_link_libraries(queens_checks PRIVATE queens::hana)
endif()
