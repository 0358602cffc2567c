# Builds a game as its author would, from the CMake code in docs/runtime.md, and runs it. WAY is one of:
#   installed         find_package, on a tree that was installed and then moved
#   fetched           FetchContent from a git URL, with no Qt and with an SDL2 target of the game's own
#   fetched_with_cli  the same with the command line, and no Qt Widgets
cmake_minimum_required(VERSION 3.21)
include(${CMAKE_CURRENT_LIST_DIR}/code_blocks.cmake)

set(work ${BUILD}/tests/consumer/${WAY})
file(REMOVE_RECURSE ${work})
file(COPY ${CMAKE_CURRENT_LIST_DIR}/game/main.cpp ${SOURCE}/samples/art/fox.png DESTINATION ${work}/game)
file(COPY_FILE ${SOURCE}/samples/art/fox.flipsheet ${work}/game/hero.flipsheet)

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${work} COMMAND_ECHO STDOUT COMMAND_ERROR_IS_FATAL ANY)
endfunction()

read_code_blocks(${SOURCE}/docs/runtime.md cmake block)
set(find_it "${block_1}")
set(fetch_it "${block_2}")
set(export_the_atlas "${block_3}")

if(WAY STREQUAL "installed")
    run(${CMAKE_COMMAND} --install ${BUILD} --config ${CONFIG} --prefix ${work}/first)
    file(RENAME ${work}/first "${work}/moved here")
    foreach(sample gallery chase snake platformer fireflies)
        run("${work}/moved here/bin/flipsheet-${sample}" --seconds 0.1)
    endforeach()
    set(settings "-DCMAKE_PREFIX_PATH=${work}/moved here" -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON
        -DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON)
    set(code "${find_it}${export_the_atlas}")
else()
    # A repository of the files as they are now, committed or not.
    file(COPY ${SOURCE}/CMakeLists.txt ${SOURCE}/runtime ${SOURCE}/editor DESTINATION ${work}/origin)
    set(git git -C origin -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false)
    run(${git} init --quiet --initial-branch main)
    run(${git} add .)
    run(${git} commit --quiet --message "The files under test")
    string(REPLACE " " "%20" url "file://${work}/origin")
    set(settings -DFLIPSHEET_URL=${url})
    if(WAY STREQUAL "fetched")
        list(APPEND settings -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON)
        set(code [[
find_path(sdl_headers SDL.h PATH_SUFFIXES SDL2 REQUIRED)
find_library(sdl_library SDL2 REQUIRED)
add_library(own_sdl INTERFACE)
target_include_directories(own_sdl INTERFACE ${sdl_headers})
target_link_libraries(own_sdl INTERFACE ${sdl_library})
add_library(SDL2::SDL2 ALIAS own_sdl)
]])
        string(APPEND code "${fetch_it}")
        file(MAKE_DIRECTORY ${work}/build)
        run(${BUILD}/bin/flipsheet export game/hero.flipsheet -o build/hero.json)
    else()
        list(APPEND settings -DCMAKE_DISABLE_FIND_PACKAGE_Qt6Widgets=ON -DCMAKE_DISABLE_FIND_PACKAGE_Qt6Gui=ON)
        set(code "set(FLIPSHEET_CLI ON)\n${fetch_it}${export_the_atlas}")
    endif()
endif()

if(NOT WAY STREQUAL "fetched")
    file(APPEND ${work}/game/main.cpp "#include \"hero.hpp\"\nstatic_assert(hero::clips::run == \"run\");\n")
endif()

# The game asks for an older C++ and does not mention SDL2: the target has to bring both.
file(WRITE ${work}/game/CMakeLists.txt
    "cmake_minimum_required(VERSION 3.21)\nproject(game CXX)\nset(CMAKE_CXX_STANDARD 14)\n${code}")
run(${CMAKE_COMMAND} -S game -B build -G ${GENERATOR} --no-warn-unused-cli -DCMAKE_CXX_COMPILER=${COMPILER}
    -DCMAKE_CXX_COMPILER_LAUNCHER=${LAUNCHER} "-DCMAKE_RUNTIME_OUTPUT_DIRECTORY=$<1:${work}/build>" ${settings})
run(${CMAKE_COMMAND} --build build --parallel 2)
run(${work}/build/game build/hero.json)
if(NOT WAY STREQUAL "fetched" AND NOT EXISTS ${work}/build/hero.hpp)
    message(FATAL_ERROR "flipsheet_add_atlas wrote no header.")
endif()
file(REMOVE_RECURSE ${work})
