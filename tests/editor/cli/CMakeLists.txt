flipsheet_test(cli flipsheet_test_main flipsheet_test_kit)
target_precompile_headers(test-cli PRIVATE <QTest> <QProcess> <QJsonDocument> <QJsonArray> <QJsonObject> <filesystem>)

add_executable(test-keep-writing keep_writing/main.cpp)
target_link_libraries(test-keep-writing PRIVATE flipsheet_core)
set_target_properties(test-keep-writing PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

target_compile_definitions(test-cli PRIVATE FLIPSHEET_COMPILER="${CMAKE_CXX_COMPILER}" FLIPSHEET_CMAKE="${CMAKE_COMMAND}")
