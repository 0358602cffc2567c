file(GLOB sources CONFIGURE_DEPENDS *.cpp)
find_package(CLI11 2 REQUIRED)
add_executable(flipsheet_cli ${sources})
add_executable(flipsheet::cli ALIAS flipsheet_cli)
set_target_properties(flipsheet_cli PROPERTIES OUTPUT_NAME flipsheet EXPORT_NAME cli)
target_link_libraries(flipsheet_cli PRIVATE flipsheet_core Qt6::Core CLI11::CLI11)
flipsheet_windows_program(flipsheet_cli "Flipsheet's command line")
# Windows leaves it to each program to expand *.png.
if(MSVC)
    target_link_options(flipsheet_cli PRIVATE setargv.obj)
elseif(MINGW)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=CRT_glob.o
        OUTPUT_VARIABLE glob OUTPUT_STRIP_TRAILING_WHITESPACE)
    target_link_libraries(flipsheet_cli PRIVATE ${glob})
endif()
if(NOT MSVC)
    set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O1)  # CLI11 is slow to optimise, and runs once.
endif()

include(flipsheet-atlas.cmake)
