add_library(flipsheet_test_no_exceptions STATIC no_exceptions/game.cpp)
target_link_libraries(flipsheet_test_no_exceptions PRIVATE flipsheet::sdl)
target_compile_options(flipsheet_test_no_exceptions PRIVATE $<IF:$<CXX_COMPILER_ID:MSVC>,/EHs-c-,-fno-exceptions>)

flipsheet_test(runtime flipsheet_test_main flipsheet_test_no_exceptions flipsheet::sdl)
target_sources(test-runtime PRIVATE allocations/allocations.cpp)
target_precompile_headers(test-runtime PRIVATE <QTest> <filesystem> <random>)

# The same pictures on OpenGL, where groups draw through geometry. SDL's X11 driver, D-Bus and Mesa leak in any program,
# so leaks are looked for in these suites' software runs alone.
if(NOT WIN32)
    find_program(FLIPSHEET_XVFB_RUN xvfb-run)
endif()
foreach(suite draw group quad pages outfit)
    if(FLIPSHEET_XVFB_RUN)
        add_test(NAME runtime.${suite}_opengl COMMAND ${FLIPSHEET_XVFB_RUN} -a $<TARGET_FILE:test-runtime> ${suite})
        set_tests_properties(runtime.${suite}_opengl PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77 RESOURCE_LOCK xvfb
            ENVIRONMENT "FLIPSHEET_TEST_OPENGL=1;SDL_VIDEODRIVER=x11;LIBGL_ALWAYS_SOFTWARE=1;LSAN_OPTIONS=detect_leaks=0")
    else()
        flipsheet_skipped_test(runtime.${suite}_opengl runtime "xvfb-run is not installed.")
    endif()
endforeach()
