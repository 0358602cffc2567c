# The package that find_package(flipsheet) finds. Each part has a file of its own, so that a game without an SDL can
# still use the rest.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/flipsheet)

install(DIRECTORY ${PROJECT_SOURCE_DIR}/runtime/include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
foreach(part runtime sdl sdl3 c cli)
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

# For pkg-config. Its paths start from the file itself, so that the installed tree can be moved.
set(pc_folder ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${pc_folder} OUTPUT_VARIABLE pc_to_headers)
configure_file(${CMAKE_CURRENT_LIST_DIR}/flipsheet.pc.in flipsheet.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/flipsheet.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
