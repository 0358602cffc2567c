# Builds the release's samples and examples against today's installed runtime. Each sample then plays a script on the
# release's atlases, and must end in the state that the release's own program printed.
cmake_minimum_required(VERSION 3.21)

set(frozen ${SOURCE}/tests/fixtures/release-0.1)
set(work ${BUILD}/tests/consumer/released_code)
file(REMOVE_RECURSE ${work})
file(COPY ${frozen}/atlases DESTINATION ${work}/share/flipsheet)

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${work} COMMAND_ECHO STDOUT COMMAND_ERROR_IS_FATAL ANY)
endfunction()

run(${CMAKE_COMMAND} --install ${BUILD} --config ${CONFIG} --prefix ${work}/installed)
run(${CMAKE_COMMAND} -S ${frozen} -B build -G ${GENERATOR} --no-warn-unused-cli -DCMAKE_CXX_COMPILER=${COMPILER}
    -DCMAKE_CXX_COMPILER_LAUNCHER=${LAUNCHER} -DCMAKE_PREFIX_PATH=${work}/installed
    "-DCMAKE_RUNTIME_OUTPUT_DIRECTORY=$<1:${work}/bin>")
run(${CMAKE_COMMAND} --build build --parallel 2)

foreach(sample gallery chase snake platformer)
    execute_process(COMMAND ${work}/bin/released-${sample} --script ${frozen}/plays/${sample}.txt
        OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
    file(READ ${frozen}/plays/${sample}.out expected)
    if(NOT printed STREQUAL expected)
        message(FATAL_ERROR "The released ${sample} printed\n${printed}\nbut with its own runtime it printed\n${expected}")
    endif()
endforeach()
file(REMOVE_RECURSE ${work})
