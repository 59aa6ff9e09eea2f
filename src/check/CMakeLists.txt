# All of queens-check but main(), so that the tests can drive it through streams.
add_library(queens_checker STATIC
    check.cpp reading.cpp cells.cpp grids.cpp lists.cpp squares.cpp
    label.cpp swapped.cpp stated_total.cpp proved.cpp quote.cpp
    judge_listing.cpp choose_reading.cpp judge_reading.cpp doubt_from_others.cpp)
target_link_libraries(queens_checker PUBLIC queens::queens)
target_include_directories(queens_checker PUBLIC ..)
set_target_properties(queens_checker PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
if(NOT MSVC) # it may have megabytes to read, so it is optimised even with no build type
    target_compile_options(queens_checker PRIVATE $<$<CONFIG:>:-O2>)
endif()

add_executable(queens-check main.cpp ../system/console.cpp)
target_link_libraries(queens-check PRIVATE queens_checker)
set_target_properties(queens-check PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")
if(MINGW)
    target_link_options(queens-check PRIVATE -static)
endif()
if(QUEENS_INSTALL)
    install(TARGETS queens-check OPTIONAL) # a build of just `queens` can be installed too
endif()
