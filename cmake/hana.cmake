# Makes the target queens::hana if Boost.Hana is there. The installed package calls this too, so it
# finds the Boost of the machine that uses it and holds no path from the machine that built it.
function(queens_add_hana_target)
    if(TARGET queens::hana)
        return()
    endif()

    set(boost "")
    # The option is the user's own choice, unless it still holds what the last search found.
    if("${QUEENS_HANA_INCLUDE_DIR}" STREQUAL "${QUEENS_HANA_LAST_FOUND}" OR QUEENS_HANA_INCLUDE_DIR MATCHES "NOTFOUND$")
        # The search has a folder of its own, so that the Boost:: targets which it makes stay there.
        set_property(GLOBAL APPEND_STRING PROPERTY queens_searches _)
        get_property(unique GLOBAL PROPERTY queens_searches)
        add_subdirectory("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/find_hana"
            "${CMAKE_BINARY_DIR}/CMakeFiles/queens${unique}hana" EXCLUDE_FROM_ALL)
        set(QUEENS_HANA_INCLUDE_DIR "${queens_hana_folder}" CACHE PATH "The folder that holds boost/hana.hpp" FORCE)
        set(QUEENS_HANA_LAST_FOUND "${queens_hana_folder}" CACHE INTERNAL "")
        if(TARGET Boost::hana) # a Boost that is built with the project keeps each library apart
            set(boost Boost::hana)
        endif()
    endif()

    if(QUEENS_HANA_INCLUDE_DIR)
        # Boost's folder may hold another queens, so it must come after ours. A target's own folders
        # come before those of what it links, so Boost's has a target to itself.
        add_library(queens_boost_folder INTERFACE IMPORTED ${ARGN})
        target_include_directories(queens_boost_folder INTERFACE "${QUEENS_HANA_INCLUDE_DIR}")
        add_library(queens::hana INTERFACE IMPORTED ${ARGN})
        target_link_libraries(queens::hana INTERFACE queens::queens queens_boost_folder ${boost})
    endif()
endfunction()
