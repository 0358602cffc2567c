find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

add_executable(case-answers answers.cpp c_answers.cpp cpp_answers.cpp)
set_target_properties(case-answers PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(case-answers PRIVATE flipsheet_shared flipsheet::c)
if(NOT MSVC)
    target_compile_options(case-answers PRIVATE -O0)
endif()

foreach(language cpp c)
    add_test(NAME ports.${language} COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/check.py
        ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:case-answers> ${language} ${PROJECT_SOURCE_DIR}/runtime/ports/cases)
endforeach()
