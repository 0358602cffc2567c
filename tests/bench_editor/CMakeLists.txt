add_executable(bench-editor EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(bench-editor PRIVATE flipsheet_ui flipsheet_test_support)
set_target_properties(bench-editor PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
