# The examples that the course quotes. shell.cmake runs those that print.
add_custom_target(queens_examples)

function(queens_example file kind library)
    cmake_path(GET file STEM name)
    if(kind STREQUAL program)
        add_executable(example_${name} ${file})
    else()
        add_library(example_${name} OBJECT ${file})
    endif()
    target_link_libraries(example_${name} PRIVATE ${library})
    add_dependencies(queens_examples example_${name})
endfunction()

foreach(name minimal grown own_solver plain_solver at_work/sine at_work/exp_and_log)
    queens_example(../examples/${name}.cpp program queens::queens)
endforeach()

file(GLOB recipes CONFIGURE_DEPENDS ../examples/at_work/*.cpp)
list(FILTER recipes EXCLUDE REGEX "/(sine|exp_and_log).cpp$")
foreach(file ../examples/types.cpp ../examples/two_step.cpp ../bench/look_ups.cpp ${recipes})
    queens_example(${file} object queens::queens)
endforeach()

if(TARGET queens::hana)
    queens_example(../examples/boost_hana.cpp program queens::hana)
endif()
