add_executable(bench-runtime EXCLUDE_FROM_ALL main.cpp heap.cpp)
target_link_libraries(bench-runtime PRIVATE flipsheet::sdl)
set_target_properties(bench-runtime PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
