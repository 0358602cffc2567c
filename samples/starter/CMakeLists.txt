cmake_minimum_required(VERSION 3.21)
project(starter CXX)

find_package(flipsheet REQUIRED COMPONENTS sdl)
add_executable(starter main.cpp)
target_link_libraries(starter PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> flipsheet::sdl)

# The game reads the art where it is, so that an export shows at once. To ship it, see README.md.
target_compile_definitions(starter PRIVATE ART_FOLDER="${PROJECT_SOURCE_DIR}/art/")
