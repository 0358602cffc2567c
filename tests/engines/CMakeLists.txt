# For ./dev engines.
add_executable(engine-cases EXCLUDE_FROM_ALL cases.cpp)
set_target_properties(engine-cases PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(engine-cases PRIVATE flipsheet_core flipsheet::sdl)
target_compile_definitions(engine-cases PRIVATE FLIPSHEET_SAMPLE="${PROJECT_SOURCE_DIR}/samples/art/fox.flipsheet")

# The renderers' folder is a project of its own. This gives it a compile command here too, for clang-tidy.
add_library(flipsheet_draw_sdl OBJECT EXCLUDE_FROM_ALL renderers/draw_sdl.cpp)
target_link_libraries(flipsheet_draw_sdl PRIVATE flipsheet::sdl)
