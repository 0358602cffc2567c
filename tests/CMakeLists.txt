find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# Each folder with a CMakeLists.txt is a test program. `support` comes first: the others use it.
add_subdirectory(support)
file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt editor/*/CMakeLists.txt)
foreach(list IN LISTS lists)
    get_filename_component(folder ${list} DIRECTORY)
    if(NOT folder MATCHES "/support$")
        add_subdirectory(${folder})
    endif()
endforeach()
