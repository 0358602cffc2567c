# CPack runs this on the files that it is about to pack. The .deb uses the system's libraries.
if(CPACK_GENERATOR STREQUAL "TGZ" AND CPACK_FLIPSHEET_QT_PLUGINS)
    execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND
        ${CMAKE_CURRENT_LIST_DIR}/carry_libraries.sh ${CPACK_TEMPORARY_DIRECTORY} ${CPACK_FLIPSHEET_QT_PLUGINS})
endif()
