flipsheet_test(ui flipsheet_ui flipsheet_formats_kit flipsheet::sdl)
add_dependencies(test-ui flipsheet-editor fox-project)
target_precompile_headers(test-ui PRIVATE driver.hpp)
