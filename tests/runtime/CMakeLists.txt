add_library(flipsheet_test_no_exceptions STATIC no_exceptions/game.cpp)
target_link_libraries(flipsheet_test_no_exceptions PRIVATE flipsheet::sdl)
target_compile_options(flipsheet_test_no_exceptions PRIVATE $<IF:$<CXX_COMPILER_ID:MSVC>,/EHs-c-,-fno-exceptions>)

flipsheet_test(runtime flipsheet_test_main flipsheet_test_no_exceptions flipsheet::sdl)
target_precompile_headers(test-runtime PRIVATE <QTest> <filesystem> <random>)
