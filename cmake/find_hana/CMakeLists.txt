# Sets `queens_hana_folder`, in the caller, to the one that holds boost/hana.hpp. find_package(Boost) does the
# finding. Left to itself, it passes over the Boost that a user has named if only the system's has a
# config file. So this file decides where it may look, and clears up after it.
cmake_policy(VERSION 3.22...3.29)
if(POLICY CMP0167)
    cmake_policy(SET CMP0167 OLD) # only FindBoost finds a Boost that is headers alone
endif()
foreach(minor RANGE 78 120) # it looks in include/boost-1_82/ only if it has heard of 1.82
    list(PREPEND Boost_ADDITIONAL_VERSIONS 1.${minor})
endforeach()

# Sets `boost` to the include folders, and looks nowhere that the named switches turn off.
function(queens_find_boost)
    foreach(place IN LISTS ARGN)
        set(CMAKE_FIND_USE_${place} OFF)
    endforeach()
    find_package(Boost MODULE QUIET)
    set(queens_found_here "${Boost_INCLUDE_DIRS}")
    if(NOT Boost_FOUND) # Hana can be installed without the rest of Boost
        unset(queens_found_here)
        find_path(queens_found_here boost/hana.hpp HINTS ${Boost_ROOT} PATH_SUFFIXES include NO_CACHE)
    endif()
    set(boost "${queens_found_here}" PARENT_SCOPE)
endfunction()

set(named "")
foreach(name Boost_INCLUDE_DIR Boost_DIR BOOST_INCLUDEDIR Boost_ROOT BOOST_ROOT BOOSTROOT)
    if(${name})
        list(APPEND named "${${name}}")
    else()
        cmake_path(CONVERT "$ENV{${name}}" TO_CMAKE_PATH_LIST from_environment)
        list(APPEND named ${from_environment})
    endif()
endforeach()

get_cmake_property(cached_before CACHE_VARIABLES)
set(system CMAKE_SYSTEM_PATH SYSTEM_ENVIRONMENT_PATH PACKAGE_REGISTRY)
set(boost "")
if(TARGET Boost::hana)
    get_target_property(boost Boost::hana INTERFACE_INCLUDE_DIRECTORIES)
elseif(TARGET Boost::headers) # the enclosing project has found one
    get_target_property(boost Boost::headers INTERFACE_INCLUDE_DIRECTORIES)
    list(APPEND boost ${Boost_INCLUDE_DIRS})
elseif(named)
    set(Boost_ROOT ${named})
    queens_find_boost(${system} CMAKE_PATH CMAKE_ENVIRONMENT_PATH)
elseif(NOT CMAKE_DISABLE_FIND_PACKAGE_Boost)
    queens_find_boost(${system})
    # A cross build must not take the host's Boost: the host's C library is in the same folder.
    if(CMAKE_CROSSCOMPILING)
        set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
        set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
    endif()
    if(NOT boost AND NOT Boost_NO_SYSTEM_PATHS AND (NOT CMAKE_CROSSCOMPILING OR CMAKE_FIND_ROOT_PATH OR CMAKE_SYSROOT))
        queens_find_boost()
    endif()
endif()

# What is left in the cache would decide the enclosing project's own search, if that comes later.
get_cmake_property(cached CACHE_VARIABLES)
list(REMOVE_ITEM cached ${cached_before})
foreach(name IN LISTS cached)
    unset(${name} CACHE)
endforeach()

unset(queens_hana_folder)
find_path(queens_hana_folder boost/hana.hpp PATHS ${boost} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
if(named AND NOT queens_hana_folder)
    message(STATUS "queens: there is no Boost.Hana in ${named}, and no other Boost is taken.")
endif()
string(REGEX REPLACE "/$" "" queens_hana_folder "${queens_hana_folder}")
set(queens_hana_folder "${queens_hana_folder}" PARENT_SCOPE)
