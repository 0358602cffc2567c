# The target flipsheet_two_files writes the runtime as flipsheet.hpp and flipsheet.cpp, in packages/two-files.
find_package(Python3 COMPONENTS Interpreter QUIET)
find_path(FLIPSHEET_JSON_DIR nlohmann/json.hpp)
# The other libraries' headers hold their own licences.
find_file(FLIPSHEET_JSON_LICENCE copyright PATHS /usr/share/doc/nlohmann-json3-dev ${nlohmann_json_DIR} NO_DEFAULT_PATH
    NO_CMAKE_FIND_ROOT_PATH DOC "A file with the licence of nlohmann/json")
if(Python3_FOUND)
    add_custom_target(flipsheet_two_files VERBATIM
        COMMAND Python3::Interpreter ${CMAKE_CURRENT_LIST_DIR}/two_files.py ${PROJECT_BINARY_DIR}/packages/two-files
            --version ${PROJECT_VERSION} --json-licence ${FLIPSHEET_JSON_LICENCE}
            --libraries ${FLIPSHEET_JSON_DIR} ${FLIPSHEET_STB_DIR} ${FLIPSHEET_XXHASH_DIR})
endif()
