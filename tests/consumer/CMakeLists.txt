# Games outside the checkout, and the code that the docs show.
function(consumer_test name script)
    add_test(NAME consumer.${name} COMMAND ${CMAKE_COMMAND} -DWAY=${name} -DSOURCE=${PROJECT_SOURCE_DIR}
        -DBUILD=${PROJECT_BINARY_DIR} -DCONFIG=$<CONFIG> "-DGENERATOR=${CMAKE_GENERATOR}" -DCOMPILER=${CMAKE_CXX_COMPILER}
        -DLAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER} -P ${CMAKE_CURRENT_SOURCE_DIR}/${script})
    set_tests_properties(consumer.${name} PROPERTIES TIMEOUT 1500 COST 1000
        ENVIRONMENT "SDL_VIDEODRIVER=dummy;SDL_AUDIODRIVER=dummy")
endfunction()
foreach(way installed fetched fetched_with_cli)
    consumer_test(${way} build_and_play.cmake)
endforeach()
consumer_test(released_code released_code.cmake)
if(UNIX)
    foreach(way c two_files starter)
        consumer_test(${way} other_languages.cmake)
    endforeach()
    add_custom_target(flipsheet_test_two_files ALL)
    add_dependencies(flipsheet_test_two_files flipsheet_two_files)
endif()

# Gives the game a compile command here too, for clang-tidy.
add_library(flipsheet_consumer_game OBJECT EXCLUDE_FROM_ALL game/main.cpp)
target_link_libraries(flipsheet_consumer_game PRIVATE flipsheet::sdl)

include(code_blocks.cmake)
set(excerpts "#include \"doc_context.hpp\"\n")
set(sources ${CMAKE_CURRENT_BINARY_DIR}/excerpts.cpp)
foreach(page README.md docs/runtime.md)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${page})
    read_code_blocks(${PROJECT_SOURCE_DIR}/${page} cpp block)
    foreach(number IN LISTS block_numbers)
        string(MAKE_C_IDENTIFIER "${page}_${number}" name)
        if(block_${number} MATCHES "int main\\(")
            file(CONFIGURE OUTPUT ${name}.cpp CONTENT "${block_${number}}" @ONLY)
            list(APPEND sources ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
        else()
            # An excerpt becomes a function's body. Its #include lines do nothing there: the context has them all.
            string(APPEND excerpts "void ${name}() {\n${block_${number}}}\n")
        endif()
    endforeach()
endforeach()
file(CONFIGURE OUTPUT excerpts.cpp CONTENT "${excerpts}" @ONLY)
add_library(flipsheet_doc_code OBJECT ${sources})
target_include_directories(flipsheet_doc_code PRIVATE .)
target_link_libraries(flipsheet_doc_code PRIVATE flipsheet::sdl)
target_compile_options(flipsheet_doc_code PRIVATE -w)  # Excerpts shadow the context, and leave names unused.
