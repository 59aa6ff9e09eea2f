include(examples.cmake)
include(catch2.cmake)

if(MSVC)
    message(NOTICE "queens: left out with this compiler: the tests that need GCC's flags or bash.")
    return()
endif()
include(compiler.cmake)

if(WIN32 OR CMAKE_CROSSCOMPILING)
    message(NOTICE "queens: left out on this platform: the tests that need bash.")
else()
    include(shell.cmake)
endif()

if(QUEENS_MAINTAINER_TESTS)
    include(maintainer.cmake)
endif()
