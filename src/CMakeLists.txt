# All of the program but main(), so that the tests can drive it through streams.
add_library(queens_cli STATIC
    program.cpp input/options.cpp input/prompt.cpp input/help.cpp
    output/listing.cpp output/summary.cpp output/text.cpp output/chess.cpp
    output/picture.cpp output/svg.cpp output/animation.cpp system/console.cpp)
target_link_libraries(queens_cli PUBLIC queens::queens)
target_include_directories(queens_cli PUBLIC .)
target_compile_definitions(queens_cli PUBLIC
    QUEENS_MAX_SIZE=${QUEENS_MAX_SIZE} QUEENS_VERSION="${PROJECT_VERSION}")

# The small files would spend most of their time on the same headers, so they are compiled as one,
# while the proof is compiled on another core. console.cpp must stay last, for windows.h's macros.
set_target_properties(queens_cli PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

add_executable(queens main.cpp)
target_link_libraries(queens PRIVATE queens_cli)
# A generator expression, even this one, stops Visual Studio and its like from adding Debug/.
set_target_properties(queens PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")
if(MINGW)
    target_link_options(queens PRIVATE -static) # so that it runs without the compiler's DLLs
endif()

add_subdirectory(check)
