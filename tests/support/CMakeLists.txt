add_library(flipsheet_test_support STATIC suite.cpp files.cpp qt_for_libcxx.cpp)
target_include_directories(flipsheet_test_support PUBLIC ..)
target_link_libraries(flipsheet_test_support PUBLIC Qt6::Test flipsheet_shared)
target_compile_definitions(flipsheet_test_support PUBLIC QT_NO_KEYWORDS PRIVATE
    FLIPSHEET_SOURCE_DIR="${PROJECT_SOURCE_DIR}" FLIPSHEET_BIN_DIR="${PROJECT_BINARY_DIR}/bin")

if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_CXX_FLAGS MATCHES "stdlib=libc")
    # The editor passes that Qt too many of libc++'s types, so it is compiled and cannot be run.
    target_link_options(flipsheet_ui INTERFACE LINKER:--unresolved-symbols=ignore-all)
    target_sources(flipsheet_core PRIVATE qt_for_libcxx.cpp)
    set_source_files_properties(qt_for_libcxx.cpp TARGET_DIRECTORY flipsheet_core flipsheet_test_support
        PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

add_library(flipsheet_test_main STATIC main.cpp)
target_link_libraries(flipsheet_test_main PUBLIC flipsheet_test_support)

# CTest starts these first, so that none is left running alone at the end.
set(flipsheet_slow_tests core.edits ui.safety samples.platformer cli.safety core.relayout samples.snake PARENT_SCOPE)

# flipsheet_test(NAME LIBRARY...) makes one program, test-NAME, of the current folder's files, and one CTest test of
# each *_test.cpp. Link flipsheet_test_main unless the folder has a main of its own.
function(flipsheet_test name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(test-${name} ${sources})
    set_target_properties(test-${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(test-${name} PRIVATE flipsheet_test_support ${ARGN})
    if(NOT MSVC)
        target_compile_options(test-${name} PRIVATE -O0)  # Tests take longer to optimise than to run.
    endif()
    if(FLIPSHEET_UNITY AND FLIPSHEET_UNITY_TESTS)
        set_target_properties(test-${name} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)  # One unit has no use for them.
        # GCC takes an included source for a header, in which a class should hold nothing of a private type.
        target_compile_options(test-${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    endif()
    foreach(source IN LISTS sources)
        if(source MATCHES "([a-z0-9_]+)_test\\.cpp$")
            set(test ${name}.${CMAKE_MATCH_1})
            add_test(NAME ${test} COMMAND test-${name} ${CMAKE_MATCH_1})
            set_tests_properties(${test} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77 ENVIRONMENT "QT_QPA_PLATFORM=offscreen")
            if(test IN_LIST flipsheet_slow_tests)
                set_tests_properties(${test} PROPERTIES COST 100)
            endif()
        endif()
    endforeach()
endfunction()

# flipsheet_skipped_test(TEST NAME REASON) has test-NAME report a test that cannot run here, so that it is not missed.
function(flipsheet_skipped_test test name reason)
    add_test(NAME ${test} COMMAND test-${name} --skip ${reason})
    set_tests_properties(${test} PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT "QT_QPA_PLATFORM=offscreen")
endfunction()
