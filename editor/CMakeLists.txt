find_package(Qt6 6.4 REQUIRED COMPONENTS Core)

add_subdirectory(core)
if(FLIPSHEET_CLI)
    add_subdirectory(cli)
endif()
if(FLIPSHEET_EDITOR)
    add_subdirectory(ui)
endif()
