# The manual, the desktop's files, and CPack's description of a .deb and an archive.
install(FILES ${PROJECT_SOURCE_DIR}/README.md NOTICES.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES flipsheet.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

# Header-only libraries end up inside our programs, so their licences travel with them.
foreach(package libstb-dev nlohmann-json3-dev libxxhash-dev libcli11-dev)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR}/notices RENAME ${package} OPTIONAL)
endforeach()

if(FLIPSHEET_EDITOR AND UNIX AND NOT APPLE)
    install(FILES flipsheet.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 RENAME flipsheet-editor.1)
    install(FILES flipsheet.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES flipsheet.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES ../ui/flipsheet.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME flipsheet-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Flipsheet project")
set(CPACK_PACKAGE_DESCRIPTION "Slices sprite sheets, times their clips and exports atlases. Holds the editor,
the command line, sample games and the C++ runtime's CMake package.")
set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/carry.cmake)
if(FLIPSHEET_EDITOR AND EXISTS /etc/debian_version)
    cmake_path(ABSOLUTE_PATH QT6_INSTALL_PLUGINS BASE_DIRECTORY ${QT6_INSTALL_PREFIX} OUTPUT_VARIABLE CPACK_FLIPSHEET_QT_PLUGINS)
endif()
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which the scan of libraries cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-inter | fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, libsdl2-dev, ffmpeg")
include(CPack)
