# Makes the target queens::hana if Boost.Hana is there. The installed package calls this too, so it
# finds the Boost of the machine that uses it and holds no path from the machine that built it.
function(queens_add_hana_target)
    # find_path, because FindBoost is gone from new CMake and not every Boost has a config file.
    set(search QUEENS_HANA_INCLUDE_DIR boost/hana.hpp PATH_SUFFIXES include
        DOC "The folder that holds boost/hana.hpp")
    find_path(${search} HINTS ${Boost_ROOT} ${BOOST_ROOT} ENV BOOST_ROOT
        NO_CMAKE_SYSTEM_PATH NO_SYSTEM_ENVIRONMENT_PATH)
    # A cross build must not take the host's Boost: the host's C library is in the same folder.
    if(NOT CMAKE_CROSSCOMPILING)
        find_path(${search})
    elseif(CMAKE_FIND_ROOT_PATH OR CMAKE_SYSROOT)
        find_path(${search} ONLY_CMAKE_FIND_ROOT_PATH)
    endif()
    if(QUEENS_HANA_INCLUDE_DIR AND NOT TARGET queens::hana)
        add_library(queens::hana INTERFACE IMPORTED ${ARGN})
        target_include_directories(queens::hana INTERFACE "${QUEENS_HANA_INCLUDE_DIR}")
        target_link_libraries(queens::hana INTERFACE queens::queens)
    endif()
endfunction()
