flipsheet_test(samples flipsheet_test_main flipsheet_sample_common)
target_sources(test-samples PRIVATE ${PROJECT_SOURCE_DIR}/samples/snake/board.cpp)
target_precompile_headers(test-samples PRIVATE <QTest> <filesystem>)
