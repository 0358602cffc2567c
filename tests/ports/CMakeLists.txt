# Each port's folder adds its own tests.
file(GLOB port_lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(port_list IN LISTS port_lists)
    get_filename_component(port_folder ${port_list} DIRECTORY)
    add_subdirectory(${port_folder})
endforeach()
