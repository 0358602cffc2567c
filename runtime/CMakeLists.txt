if(NOT TARGET nlohmann_json::nlohmann_json)
    find_package(nlohmann_json 3.10 REQUIRED)
endif()
find_path(FLIPSHEET_STB_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_path(FLIPSHEET_XXHASH_DIR xxhash.h REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_library(flipsheet_runtime STATIC ${sources})
add_library(flipsheet::runtime ALIAS flipsheet_runtime)
target_compile_features(flipsheet_runtime PUBLIC cxx_std_20)
target_include_directories(flipsheet_runtime
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE src)
# Header-only and private, so a game that links the installed library needs none of them.
target_include_directories(flipsheet_runtime SYSTEM PRIVATE ${FLIPSHEET_STB_DIR} ${FLIPSHEET_XXHASH_DIR}
    $<TARGET_PROPERTY:nlohmann_json::nlohmann_json,INTERFACE_INCLUDE_DIRECTORIES>)
set_target_properties(flipsheet_runtime PROPERTIES EXPORT_NAME runtime POSITION_INDEPENDENT_CODE ON)

# The headers under src/flipsheet/internal, for the editor. They are not installed and promise nothing.
add_library(flipsheet_internal INTERFACE)
target_include_directories(flipsheet_internal INTERFACE src)
target_link_libraries(flipsheet_internal INTERFACE flipsheet::runtime)

if(FLIPSHEET_SDL)
    # A game that builds SDL2 itself may have only the static library.
    set(sdl SDL2::SDL2)
    if(NOT TARGET SDL2::SDL2 AND TARGET SDL2::SDL2-static)
        set(sdl SDL2::SDL2-static)
    elseif(NOT TARGET SDL2::SDL2)
        find_package(SDL2 2.0.18 REQUIRED)
    endif()
    file(GLOB sources CONFIGURE_DEPENDS sdl/*.cpp)
    add_library(flipsheet_sdl STATIC ${sources})
    add_library(flipsheet::sdl ALIAS flipsheet_sdl)
    target_include_directories(flipsheet_sdl PRIVATE src)
    target_link_libraries(flipsheet_sdl PUBLIC flipsheet::runtime ${sdl})
    set_target_properties(flipsheet_sdl PROPERTIES EXPORT_NAME sdl POSITION_INDEPENDENT_CODE ON)
endif()
