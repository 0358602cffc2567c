find_path(FLIPSHEET_DEFLATE_DIR libdeflate.h REQUIRED)
find_library(FLIPSHEET_DEFLATE_LIBRARY NAMES deflate libdeflate deflatestatic REQUIRED)
find_package(ZLIB REQUIRED)
find_package(GIF 5 REQUIRED)
find_package(pugixml 1.11 REQUIRED)
find_path(FLIPSHEET_WEBP_DIR webp/decode.h REQUIRED)
find_library(FLIPSHEET_WEBP_LIBRARY NAMES webp libwebp REQUIRED)
find_library(FLIPSHEET_WEBP_DEMUX_LIBRARY NAMES webpdemux libwebpdemux REQUIRED)
find_library(FLIPSHEET_SHARPYUV_LIBRARY NAMES sharpyuv libsharpyuv)  # A static libwebp needs it, from 1.3 on.
find_path(FLIPSHEET_YAML_DIR yaml.h REQUIRED)
find_library(FLIPSHEET_YAML_LIBRARY NAMES yaml libyaml REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(flipsheet_core STATIC ${sources})
target_include_directories(flipsheet_core PUBLIC ..)
target_include_directories(flipsheet_core SYSTEM PRIVATE ${FLIPSHEET_DEFLATE_DIR} ${FLIPSHEET_WEBP_DIR}
    ${FLIPSHEET_YAML_DIR} ${FLIPSHEET_STB_DIR})
target_compile_definitions(flipsheet_core PUBLIC FLIPSHEET_VERSION="${PROJECT_VERSION}" QT_NO_KEYWORDS)
target_link_libraries(flipsheet_core PUBLIC flipsheet_shared PRIVATE Qt6::Core ZLIB::ZLIB GIF::GIF pugixml::pugixml
    ${FLIPSHEET_DEFLATE_LIBRARY} ${FLIPSHEET_WEBP_DEMUX_LIBRARY} ${FLIPSHEET_WEBP_LIBRARY} ${FLIPSHEET_YAML_LIBRARY})
if(WIN32)
    target_link_libraries(flipsheet_core PRIVATE $<$<BOOL:${FLIPSHEET_SHARPYUV_LIBRARY}>:${FLIPSHEET_SHARPYUV_LIBRARY}>)
    # A static libyaml links only so, and a DLL does too.
    target_compile_definitions(flipsheet_core PRIVATE YAML_DECLARE_STATIC)
endif()
target_precompile_headers(flipsheet_core PRIVATE
    <algorithm> <array> <chrono> <cmath> <filesystem> <functional> <map> <memory> <mutex> <optional> <set> <span>
    <string> <unordered_map> <unordered_set> <variant> <vector>)
