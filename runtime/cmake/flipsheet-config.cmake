# Gives flipsheet::runtime; flipsheet::sdl where there is SDL2; and flipsheet::cli with flipsheet_add_atlas where the
# command line was installed. Naming them as COMPONENTS (runtime, sdl, cli) makes a missing one an error.
include("${CMAKE_CURRENT_LIST_DIR}/flipsheet-runtime.cmake")

if(EXISTS "${CMAKE_CURRENT_LIST_DIR}/flipsheet-sdl.cmake")
    if(NOT TARGET SDL2::SDL2)
        find_package(SDL2 2.0.18 QUIET)
    endif()
    if(TARGET SDL2::SDL2)
        include("${CMAKE_CURRENT_LIST_DIR}/flipsheet-sdl.cmake")
    elseif(NOT flipsheet_FIND_QUIETLY)
        message(STATUS "flipsheet: SDL2 2.0.18 or later was not found, so there is no flipsheet::sdl")
    endif()
endif()

if(EXISTS "${CMAKE_CURRENT_LIST_DIR}/flipsheet-cli.cmake")
    include("${CMAKE_CURRENT_LIST_DIR}/flipsheet-cli.cmake")
    include("${CMAKE_CURRENT_LIST_DIR}/flipsheet-atlas.cmake")
endif()

foreach(flipsheet_part IN LISTS flipsheet_FIND_COMPONENTS)
    if(TARGET flipsheet::${flipsheet_part})
        set(flipsheet_${flipsheet_part}_FOUND TRUE)
    elseif(flipsheet_FIND_REQUIRED_${flipsheet_part})
        set(flipsheet_FOUND FALSE)
        set(flipsheet_NOT_FOUND_MESSAGE "There is no flipsheet::${flipsheet_part} here.")
    endif()
endforeach()
unset(flipsheet_part)
