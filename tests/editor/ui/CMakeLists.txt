flipsheet_test(ui flipsheet_ui flipsheet_formats_kit flipsheet::sdl)
target_precompile_headers(test-ui PRIVATE driver.hpp)

# The editor looks for its samples in ../share from its own program.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${PROJECT_BINARY_DIR}/share ${PROJECT_BINARY_DIR}/tests/share SYMBOLIC RESULT ignored)
