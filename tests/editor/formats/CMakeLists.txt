add_library(flipsheet_formats_kit STATIC kit/ase_file.cpp kit/image_files.cpp kit/support.cpp)
target_link_libraries(flipsheet_formats_kit PUBLIC flipsheet_test_support flipsheet_core)
if(NOT MSVC)
    target_compile_options(flipsheet_formats_kit PRIVATE -O0)
endif()

flipsheet_test(formats flipsheet_test_main flipsheet_formats_kit flipsheet::sdl)
target_precompile_headers(test-formats PRIVATE <QTest> <filesystem> <map> <random>)
