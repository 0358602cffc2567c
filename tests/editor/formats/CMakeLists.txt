flipsheet_test(formats flipsheet_test_main flipsheet_core flipsheet::sdl)
target_precompile_headers(test-formats PRIVATE <QTest> <filesystem> <map> <random>)
add_dependencies(test-formats flipsheet_cli)
