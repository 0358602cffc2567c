# The C interface: a shared library with the runtime inside. In a game's build it is made only if it is linked.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(flipsheet_c SHARED ${sources})
add_library(flipsheet::c ALIAS flipsheet_c)
target_link_libraries(flipsheet_c PRIVATE flipsheet_shared)
target_include_directories(flipsheet_c
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/runtime/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(flipsheet_c PROPERTIES EXPORT_NAME c OUTPUT_NAME flipsheet VERSION ${PROJECT_VERSION} SOVERSION 0
    CXX_VISIBILITY_PRESET default)
if(NOT PROJECT_IS_TOP_LEVEL AND NOT FLIPSHEET_INSTALL)
    set_target_properties(flipsheet_c PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

# It exports the header's functions and nothing else, so it cannot clash with a game's own C++.
if(WIN32)
    set(header ${PROJECT_SOURCE_DIR}/runtime/include/flipsheet/flipsheet.h)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
    file(READ ${header} text)
    string(REGEX MATCHALL "flipsheet_[a-z_]+\\(" names "${text}")
    list(REMOVE_DUPLICATES names)
    list(TRANSFORM names REPLACE "\\(" "\n")
    string(JOIN "" names ${names})
    file(CONFIGURE OUTPUT flipsheet.def CONTENT "EXPORTS\n${names}")
    target_sources(flipsheet_c PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/flipsheet.def)
    set_target_properties(flipsheet_c PROPERTIES PREFIX "" PDB_NAME flipsheet_c)  # The command line has the same name.
    target_link_options(flipsheet_c PRIVATE $<$<BOOL:${MINGW}>:-static>)  # So that a game needs this DLL alone.
elseif(APPLE)
    target_link_options(flipsheet_c PRIVATE "LINKER:-exported_symbol,_flipsheet_*")
elseif(NOT EMSCRIPTEN)
    file(CONFIGURE OUTPUT exports.map CONTENT "{ global: flipsheet_*; local: *; };\n")
    target_link_options(flipsheet_c PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/exports.map")
endif()
