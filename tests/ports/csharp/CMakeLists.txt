# It runs no C++, so the sanitizers have nothing to find in it.
if(UNIX AND NOT CMAKE_CXX_FLAGS MATCHES "sanitize")
    add_test(NAME ports.csharp COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test.sh ${CMAKE_CURRENT_BINARY_DIR})
    set_tests_properties(ports.csharp PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 120)
endif()
