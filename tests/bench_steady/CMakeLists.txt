add_executable(bench-steady EXCLUDE_FROM_ALL main.cpp)
set_target_properties(bench-steady PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(bench-steady PRIVATE flipsheet_core flipsheet_test_support)
