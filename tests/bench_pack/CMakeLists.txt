set(folder ${PROJECT_BINARY_DIR}/bench)
add_custom_target(flipsheet_sprite_sets COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/fetch_sets.sh ${folder}/sets VERBATIM)
add_custom_target(flipsheet_large_sets COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/fetch_large_sets.sh ${folder}/large VERBATIM)
add_custom_command(OUTPUT ${folder}/peer/node_modules/free-tex-packer-core/package.json
    COMMAND npm install --prefix ${folder}/peer --no-audit --no-fund --no-package-lock free-tex-packer-core@0.3.9 VERBATIM)
add_custom_target(flipsheet_peer_packer DEPENDS ${folder}/peer/node_modules/free-tex-packer-core/package.json)

add_executable(bench-pack EXCLUDE_FROM_ALL main.cpp measure.cpp)
set_target_properties(bench-pack PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(bench-pack PRIVATE flipsheet_core flipsheet_test_support)
target_compile_definitions(bench-pack PRIVATE FLIPSHEET_BENCH_DIR="${folder}")
add_dependencies(bench-pack flipsheet_cli flipsheet_sprite_sets flipsheet_large_sets flipsheet_peer_packer)
