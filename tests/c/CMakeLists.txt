# Here it is C++17, which also puts it under the sanitizers. The test consumer.c builds it as C99.
add_executable(test-c interface.c ../runtime/allocations/allocations.cpp)
set_source_files_properties(interface.c PROPERTIES LANGUAGE CXX)
set_target_properties(test-c PROPERTIES CXX_STANDARD 17 RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(test-c PRIVATE flipsheet::c)
add_test(NAME c.interface COMMAND test-c)
