# It runs no C++, so the sanitizers have nothing to see.
if(UNIX AND NOT CMAKE_CXX_FLAGS MATCHES "sanitize")
    add_test(NAME ports.web COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run.sh test)
    set_tests_properties(ports.web PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77)
endif()
