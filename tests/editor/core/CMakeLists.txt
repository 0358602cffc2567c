add_library(flipsheet_test_kit STATIC kit/sheets.cpp kit/corpus.cpp kit/edited_sheet.cpp)
target_link_libraries(flipsheet_test_kit PUBLIC flipsheet_test_support flipsheet_core)
if(NOT MSVC)
    target_compile_options(flipsheet_test_kit PRIVATE -O0)
endif()

flipsheet_test(core flipsheet_test_main flipsheet_test_kit flipsheet::sdl)
target_precompile_headers(test-core PRIVATE <QTest> <filesystem> <random>)
