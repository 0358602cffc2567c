find_package(SDL2 REQUIRED)  # For SDL2main.

# The programs look for their atlases in ../share/flipsheet, in the build folder as in an installed tree.
set(share ${PROJECT_BINARY_DIR}/share/flipsheet)
cmake_path(SET installed_share NORMALIZE ${CMAKE_INSTALL_BINDIR}/../share/flipsheet)

# Copies FOLDER/NAME.flipsheet and its sheet into the build folder, where people may edit them, and exports the copy.
function(sample_atlas folder name)
    set(originals ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/${name}.flipsheet ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/${name}.png)
    foreach(original IN LISTS originals)
        cmake_path(GET original FILENAME file)
        add_custom_command(OUTPUT ${share}/samples/${file} DEPENDS ${original} VERBATIM
            COMMAND ${CMAKE_COMMAND} -E copy ${original} ${share}/samples/${file})
        list(APPEND copies ${share}/samples/${file})
    endforeach()
    add_custom_target(${name}-project DEPENDS ${copies})
    flipsheet_add_atlas(${name}-atlas INPUT ${share}/samples/${name}.flipsheet OUTPUT ${share}/atlases/${name}.json)
    add_dependencies(${name}-atlas ${name}-project)
    install(FILES ${originals} DESTINATION ${installed_share}/samples)
    install(FILES ${share}/atlases/${name}.json ${share}/atlases/${name}.page0.png DESTINATION ${installed_share}/atlases)
endfunction()

# Builds flipsheet-NAME from the folder NAME. The other arguments name the atlases that it loads.
function(sample_program name)
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
    add_executable(flipsheet-${name} ${sources})
    target_link_libraries(flipsheet-${name} PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> flipsheet_sample_common)
    foreach(atlas font ${ARGN})
        add_dependencies(flipsheet-${name} ${atlas}-atlas)
    endforeach()
    install(TARGETS flipsheet-${name})
endfunction()

file(GLOB sources CONFIGURE_DEPENDS common/*.cpp)
add_library(flipsheet_sample_common STATIC ${sources})
target_include_directories(flipsheet_sample_common PUBLIC .)
target_link_libraries(flipsheet_sample_common PUBLIC flipsheet::sdl)

file(MAKE_DIRECTORY ${share}/atlases)
sample_atlas(art fox)
sample_atlas(common font)
sample_atlas(chase meadow)
sample_atlas(snake snake)
sample_atlas(platformer world)
sample_atlas(platformer scenery)

sample_program(gallery fox)
sample_program(chase fox meadow)
sample_program(snake snake)
sample_program(platformer fox world scenery)

# The starter is a project of its own. This gives it a compile command here too, for clang-tidy.
add_library(flipsheet_starter OBJECT EXCLUDE_FROM_ALL starter/main.cpp)
target_link_libraries(flipsheet_starter PRIVATE flipsheet::sdl)
target_compile_definitions(flipsheet_starter PRIVATE ART_FOLDER="")
install(DIRECTORY starter raylib pygame DESTINATION ${installed_share}/samples PATTERN build EXCLUDE)
