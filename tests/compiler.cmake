# The tests in which the compiler is the subject, and must take a file.

# They call it as the build does, with the build's flags, standard, target and sysroot.
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
separate_arguments(flags NATIVE_COMMAND "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}")
list(FILTER flags EXCLUDE REGEX "^-(Wfatal-errors|fmax-errors|f.*color)") # they read its messages
if(CMAKE_CXX_COMPILER_TARGET AND CMAKE_CXX_COMPILE_OPTIONS_TARGET)
    list(APPEND flags "${CMAKE_CXX_COMPILE_OPTIONS_TARGET}${CMAKE_CXX_COMPILER_TARGET}")
endif()
if(CMAKE_SYSROOT)
    list(APPEND flags "--sysroot=${CMAKE_SYSROOT}")
elseif(IS_DIRECTORY "${CMAKE_OSX_SYSROOT}")
    list(APPEND flags -isysroot "${CMAKE_OSX_SYSROOT}")
endif()
separate_arguments(first_arguments NATIVE_COMMAND "${CMAKE_CXX_COMPILER_ARG1}") # CXX="ccache g++"
# The standard is CMAKE_CXX_STANDARD, or else what the compiler and its flags give; but at least 20.
if(CMAKE_CXX_STANDARD MATCHES "^2")
    set(standard ${CMAKE_CXX${CMAKE_CXX_STANDARD}_STANDARD_COMPILE_OPTION})
elseif(CMAKE_CXX_STANDARD OR NOT CMAKE_CXX_STANDARD_DEFAULT MATCHES "^2")
    set(standard -std=c++20)
endif()
set(compile "${CMAKE_CXX_COMPILER}" ${first_arguments} ${flags} ${standard} "-I${PROJECT_SOURCE_DIR}/include")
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

queens_must_compile(add tests/library/add.cpp)
queens_must_compile(arguments tests/library/arguments.cpp)
queens_must_compile(own_functions tests/library/own_functions.cpp)
queens_must_compile(guest tests/library/guest.cpp)
queens_must_compile(guest.gnu tests/library/guest.cpp -std=gnu++20)
