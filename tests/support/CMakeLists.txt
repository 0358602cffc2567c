add_library(flipsheet_test_support STATIC suite.cpp files.cpp)
target_include_directories(flipsheet_test_support PUBLIC ..)
target_link_libraries(flipsheet_test_support PUBLIC Qt6::Test flipsheet_shared)
target_compile_definitions(flipsheet_test_support PUBLIC QT_NO_KEYWORDS PRIVATE
    FLIPSHEET_SOURCE_DIR="${PROJECT_SOURCE_DIR}" FLIPSHEET_BIN_DIR="${PROJECT_BINARY_DIR}/bin")

add_library(flipsheet_test_main STATIC main.cpp)
target_link_libraries(flipsheet_test_main PUBLIC flipsheet_test_support)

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
    foreach(source IN LISTS sources)
        if(source MATCHES "([a-z0-9_]+)_test\\.cpp$")
            add_test(NAME ${name}.${CMAKE_MATCH_1} COMMAND test-${name} ${CMAKE_MATCH_1})
            set_tests_properties(${name}.${CMAKE_MATCH_1} PROPERTIES TIMEOUT 600 ENVIRONMENT "QT_QPA_PLATFORM=offscreen")
        endif()
    endforeach()
endfunction()
