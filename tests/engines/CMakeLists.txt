# For ./dev engines.
add_executable(engine-cases EXCLUDE_FROM_ALL cases.cpp)
set_target_properties(engine-cases PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(engine-cases PRIVATE flipsheet_core flipsheet::sdl)
target_compile_definitions(engine-cases PRIVATE FLIPSHEET_SAMPLE="${PROJECT_SOURCE_DIR}/samples/art/fox.flipsheet")
