find_package(SDL2 REQUIRED)  # For SDL2main.

# The programs look for their atlases in ../share/flipsheet, in the build folder as in an installed tree.
set(share ${PROJECT_BINARY_DIR}/share/flipsheet)
cmake_path(SET installed_share NORMALIZE ${CMAKE_INSTALL_BINDIR}/../share/flipsheet)

# The projects and their sheets are copied into the build folder, where people may edit them, and the copies are exported.
file(GLOB originals CONFIGURE_DEPENDS fireflies/kid_*.png)  # The looks.
foreach(project art/fox common/font chase/meadow snake/snake platformer/world platformer/scenery fireflies/kid fireflies/night)
    list(APPEND originals ${CMAKE_CURRENT_SOURCE_DIR}/${project}.flipsheet ${CMAKE_CURRENT_SOURCE_DIR}/${project}.png)
endforeach()
set(copies)
foreach(original IN LISTS originals)
    cmake_path(GET original FILENAME file)
    add_custom_command(OUTPUT ${share}/samples/${file} DEPENDS ${original} VERBATIM
        COMMAND ${CMAKE_COMMAND} -E copy ${original} ${share}/samples/${file})
    list(APPEND copies ${share}/samples/${file})
endforeach()
add_custom_target(sample-projects DEPENDS ${copies})
install(FILES ${originals} DESTINATION ${installed_share}/samples)
if(APPLE AND TARGET flipsheet-editor)
    # A bundle carries its own.
    target_sources(flipsheet-editor PRIVATE ${originals})
    set_source_files_properties(${originals} TARGET_DIRECTORY flipsheet-editor
        PROPERTIES MACOSX_PACKAGE_LOCATION Resources/samples)
endif()

# Exports the projects that follow NAME as one atlas.
function(sample_atlas name)
    flipsheet_add_atlas(${name}-atlas INPUT ${ARGN} OUTPUT ${share}/atlases/${name}.json)
    add_dependencies(${name}-atlas sample-projects)
    install(FILES ${share}/atlases/${name}.json ${share}/atlases/${name}.page0.png DESTINATION ${installed_share}/atlases)
endfunction()

file(GLOB sources CONFIGURE_DEPENDS common/*.cpp)
add_library(flipsheet_sample_common STATIC ${sources})
target_include_directories(flipsheet_sample_common PUBLIC .)
target_link_libraries(flipsheet_sample_common PUBLIC flipsheet::sdl)

file(MAKE_DIRECTORY ${share}/atlases)
set(projects ${copies})
list(FILTER projects INCLUDE REGEX "\\.flipsheet$")
sample_atlas(samples ${projects})
sample_atlas(fox ${share}/samples/fox.flipsheet)  # What the gallery shows when it is given no atlas.

foreach(name gallery chase snake platformer fireflies)
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
    add_executable(flipsheet-${name} ${sources})
    target_link_libraries(flipsheet-${name} PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> flipsheet_sample_common)
    flipsheet_windows_program(flipsheet-${name} "A Flipsheet sample: ${name}")
    add_dependencies(flipsheet-${name} samples-atlas)
    install(TARGETS flipsheet-${name})
endforeach()
add_dependencies(flipsheet-gallery fox-atlas)

# The starter is a project of its own. This gives it a compile command here too, for clang-tidy.
add_library(flipsheet_starter OBJECT EXCLUDE_FROM_ALL starter/main.cpp)
target_link_libraries(flipsheet_starter PRIVATE flipsheet::sdl)
target_compile_definitions(flipsheet_starter PRIVATE ART_FOLDER="")
install(DIRECTORY starter raylib pygame DESTINATION ${installed_share}/samples PATTERN build EXCLUDE)
