# For ./dev engines.
if(TARGET flipsheet::sdl)
    add_executable(draw-scenes EXCLUDE_FROM_ALL draw_scenes.cpp)
    set_target_properties(draw-scenes PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(draw-scenes PRIVATE flipsheet_shared flipsheet::sdl)
endif()
