# The package that find_package(flipsheet) finds. Each part has a file of its own, so that a game without SDL2 can
# still use the rest.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/flipsheet)

install(DIRECTORY ${PROJECT_SOURCE_DIR}/runtime/include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
foreach(part runtime sdl cli)
    if(TARGET flipsheet_${part})
        install(TARGETS flipsheet_${part} EXPORT flipsheet-${part})
        install(EXPORT flipsheet-${part} NAMESPACE flipsheet:: DESTINATION ${package_folder})
    endif()
endforeach()
if(TARGET flipsheet_cli)
    install(FILES ${PROJECT_SOURCE_DIR}/editor/cli/flipsheet-atlas.cmake DESTINATION ${package_folder})
endif()

write_basic_package_version_file(${PROJECT_BINARY_DIR}/flipsheet-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/flipsheet-config.cmake ${PROJECT_BINARY_DIR}/flipsheet-config-version.cmake
    DESTINATION ${package_folder})
