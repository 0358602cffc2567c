set(other_games ${PROJECT_BINARY_DIR}/bench/other_games)
add_custom_command(OUTPUT ${other_games}/truth.tsv
    COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/fetch_other_games.py ${other_games} btanks warmux VERBATIM)
set(unseen_games ${PROJECT_BINARY_DIR}/bench/unseen_games)
add_custom_command(OUTPUT ${unseen_games}/truth.tsv
    COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/fetch_other_games.py ${unseen_games} boswars mrrescue VERBATIM)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bench-detect EXCLUDE_FROM_ALL ${sources} ${other_games}/truth.tsv ${unseen_games}/truth.tsv)
set_target_properties(bench-detect PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(bench-detect PRIVATE flipsheet_core flipsheet_test_support)
target_compile_definitions(bench-detect PRIVATE FLIPSHEET_BENCH_DIR="${PROJECT_BINARY_DIR}/bench")
add_dependencies(bench-detect flipsheet_sprite_sets)
