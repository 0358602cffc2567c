# flipsheet_add_atlas(TARGET INPUT hero.flipsheet... OUTPUT hero.json [HEADER hero.hpp]
#                     [SCALES 1 0.5...] [RESAMPLE smooth|nearest] [FORMAT name] [IMAGE png|webp] [DICE] [PREMULTIPLY]
#                     [OPTIONS --padding 2...])
#
# Makes a target that exports the atlas whenever a project or its art changes. With HEADER, a game that links the
# target is built after it, and finds the header. INPUT is relative to the current source folder, OUTPUT and HEADER to
# the current build folder.
cmake_policy(PUSH)
cmake_policy(VERSION 3.21)
function(flipsheet_add_atlas target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "DICE;PREMULTIPLY" "OUTPUT;HEADER;RESAMPLE;FORMAT;IMAGE" "INPUT;SCALES;OPTIONS")
    if(NOT arg_INPUT OR NOT arg_OUTPUT OR arg_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "Use flipsheet_add_atlas(TARGET INPUT project OUTPUT atlas [HEADER file] [OPTIONS flag...])")
    endif()
    set(inputs)
    foreach(input IN LISTS arg_INPUT)
        cmake_path(ABSOLUTE_PATH input BASE_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} NORMALIZE)
        list(APPEND inputs ${input})
    endforeach()
    cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} NORMALIZE)
    if(arg_HEADER)
        cmake_path(ABSOLUTE_PATH arg_HEADER BASE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} NORMALIZE)
        list(APPEND arg_OPTIONS --header ${arg_HEADER})
    endif()
    foreach(name IN ITEMS DICE PREMULTIPLY RESAMPLE FORMAT IMAGE)
        string(TOLOWER --${name} flag)
        if(arg_${name} STREQUAL "TRUE")
            list(APPEND arg_OPTIONS ${flag})
        elseif(arg_${name})
            list(APPEND arg_OPTIONS ${flag} ${arg_${name}})
        endif()
    endforeach()
    # Without a scale of 1, no atlas has the plain name.
    set(made ${arg_OUTPUT})
    if(DEFINED arg_SCALES)
        list(JOIN arg_SCALES , scales)
        list(APPEND arg_OPTIONS --scale ${scales})
        list(GET arg_SCALES 0 first)
        if(NOT 1 IN_LIST arg_SCALES AND NOT 1.0 IN_LIST arg_SCALES)
            string(REGEX REPLACE "(@${first}x)?(\\.[^./]*)$" "@${first}x\\2" made ${arg_OUTPUT})
        endif()
    endif()
    set(depfile ${CMAKE_CURRENT_BINARY_DIR}/${target}.d)
    # Make notices a deleted byproduct only through the depfile. Ninja does by itself, and would call that a cycle.
    set(tracked pages)
    if(CMAKE_GENERATOR MATCHES "Make")
        set(tracked all)
    endif()
    add_custom_command(
        OUTPUT ${made}
        BYPRODUCTS ${arg_HEADER}
        COMMAND flipsheet::cli export ${inputs} -o ${arg_OUTPUT} --depfile ${depfile} --track ${tracked}
            ${arg_OPTIONS}
        DEPENDS flipsheet::cli ${inputs}
        DEPFILE ${depfile}
        VERBATIM)
    if(arg_HEADER)
        add_library(${target} INTERFACE ${made})
        cmake_path(GET arg_HEADER PARENT_PATH header_folder)
        target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${header_folder}>")
    else()
        # Builds may hang POST_BUILD commands on it, which a library of headers cannot have.
        add_custom_target(${target} ALL DEPENDS ${made})
    endif()
endfunction()
cmake_policy(POP)
