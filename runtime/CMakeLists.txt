if(NOT TARGET nlohmann_json::nlohmann_json)
    find_package(nlohmann_json 3.10 REQUIRED)
endif()
find_path(FLIPSHEET_STB_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_path(FLIPSHEET_XXHASH_DIR xxhash.h REQUIRED)

# Each folder uses only those before it: base, atlas, import, draw, then an adapter. A game sees include/ alone.
function(flipsheet_runtime_part target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_include_directories(${target}
        PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/runtime/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
        PRIVATE ${PROJECT_SOURCE_DIR})
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
endfunction()

# Only the base uses other libraries. They are header-only, so a game that links the installed runtime needs none.
file(GLOB sources CONFIGURE_DEPENDS base/*.cpp)
add_library(flipsheet_base OBJECT ${sources})
flipsheet_runtime_part(flipsheet_base)
target_include_directories(flipsheet_base SYSTEM PRIVATE ${FLIPSHEET_STB_DIR} ${FLIPSHEET_XXHASH_DIR}
    $<TARGET_PROPERTY:nlohmann_json::nlohmann_json,INTERFACE_INCLUDE_DIRECTORIES>)

file(GLOB sources CONFIGURE_DEPENDS atlas/*.cpp import/*.cpp draw/*.cpp)
add_library(flipsheet_runtime STATIC ${sources} $<TARGET_OBJECTS:flipsheet_base>)
add_library(flipsheet::runtime ALIAS flipsheet_runtime)
flipsheet_runtime_part(flipsheet_runtime)
set_target_properties(flipsheet_runtime PROPERTIES EXPORT_NAME runtime)

if(FLIPSHEET_RUNTIME_WEBP)
    find_path(FLIPSHEET_WEBP_DIR webp/decode.h REQUIRED)
    find_library(FLIPSHEET_WEBP_LIBRARY NAMES webp libwebp REQUIRED)
    target_include_directories(flipsheet_base SYSTEM PRIVATE ${FLIPSHEET_WEBP_DIR})
    target_compile_definitions(flipsheet_base PRIVATE FLIPSHEET_RUNTIME_WEBP)
    target_link_libraries(flipsheet_runtime PRIVATE ${FLIPSHEET_WEBP_LIBRARY})
endif()

# The runtime with the headers of base, atlas and import, which the editor shares: #include "runtime/base/files.hpp".
add_library(flipsheet_shared INTERFACE)
target_include_directories(flipsheet_shared INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(flipsheet_shared INTERFACE flipsheet::runtime)

# One source makes the adapters for both SDLs.
function(flipsheet_sdl_adapter name library)
    file(GLOB sources CONFIGURE_DEPENDS sdl/*.cpp)
    add_library(flipsheet_${name} STATIC ${sources})
    add_library(flipsheet::${name} ALIAS flipsheet_${name})
    flipsheet_runtime_part(flipsheet_${name})
    target_link_libraries(flipsheet_${name} PUBLIC flipsheet::runtime ${library})
    set_target_properties(flipsheet_${name} PROPERTIES EXPORT_NAME ${name})
endfunction()

if(FLIPSHEET_SDL)
    if(NOT TARGET SDL3::SDL3)
        find_package(SDL3 3.2 CONFIG QUIET)
    endif()
    if(TARGET SDL3::SDL3)
        flipsheet_sdl_adapter(sdl3 SDL3::SDL3)
        target_compile_definitions(flipsheet_sdl3 PUBLIC FLIPSHEET_SDL3)
    endif()

    if(NOT TARGET SDL2::SDL2 AND NOT TARGET SDL2::SDL2-static)
        if(TARGET SDL3::SDL3)
            find_package(SDL2 2.0.18 QUIET)
        else()
            find_package(SDL2 2.0.18 REQUIRED)
        endif()
    endif()
    # A game that builds SDL2 itself may have only the static library.
    if(TARGET SDL2::SDL2)
        flipsheet_sdl_adapter(sdl SDL2::SDL2)
    elseif(TARGET SDL2::SDL2-static)
        flipsheet_sdl_adapter(sdl SDL2::SDL2-static)
    endif()
endif()

add_subdirectory(c)
if(PROJECT_IS_TOP_LEVEL)
    include(cmake/two_files.cmake)
endif()
