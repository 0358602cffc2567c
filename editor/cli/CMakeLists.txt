file(GLOB sources CONFIGURE_DEPENDS *.cpp)
find_package(CLI11 2 REQUIRED)
add_executable(flipsheet_cli ${sources})
add_executable(flipsheet::cli ALIAS flipsheet_cli)
set_target_properties(flipsheet_cli PROPERTIES OUTPUT_NAME flipsheet EXPORT_NAME cli)
target_link_libraries(flipsheet_cli PRIVATE flipsheet_core Qt6::Core CLI11::CLI11)
if(NOT MSVC)
    set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O1)  # CLI11 is slow to optimise, and runs once.
endif()

include(flipsheet-atlas.cmake)
