flipsheet_test(fuzz flipsheet_test_main flipsheet_core)

if(FLIPSHEET_FUZZ)
    add_executable(fuzz-parsers parsers.cpp)
    target_link_libraries(fuzz-parsers PRIVATE flipsheet_core flipsheet_test_support)
    target_link_options(fuzz-parsers PRIVATE -fsanitize=fuzzer)
    target_compile_options(flipsheet_base PRIVATE -fsanitize-ignorelist=${CMAKE_CURRENT_SOURCE_DIR}/ignored.txt)

    # An input may lawfully take gigabytes, which would leave no time to try others. With the limits scaled down,
    # any input that is slow or large has found a way round them.
    set(limits_file ${PROJECT_SOURCE_DIR}/runtime/base/limits.hpp)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${limits_file})
    file(READ ${limits_file} limits)
    string(REGEX REPLACE "( image_pixels =)[^;]*" "\\1 1 << 18" limits "${limits}")
    string(REGEX REPLACE "( project_pixels =)[^;]*" "\\1 1 << 20" limits "${limits}")
    string(REGEX REPLACE "( (frames|steps) =)[^;]*" "\\1 2000" limits "${limits}")
    string(REGEX REPLACE "( text_bytes =)[^;]*" "\\1 1 << 22" limits "${limits}")
    file(CONFIGURE OUTPUT small/runtime/base/limits.hpp CONTENT "${limits}" @ONLY)
    foreach(target flipsheet_base flipsheet_runtime flipsheet_core)
        target_include_directories(${target} BEFORE PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/small)
    endforeach()
endif()
