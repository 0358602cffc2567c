find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg)
find_library(FLIPSHEET_WEBP_MUX_LIBRARY NAMES webpmux libwebpmux REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp */*.hpp)
list(FILTER sources EXCLUDE REGEX "/sound/speaker\\.cpp$")
add_library(flipsheet_ui STATIC ${sources})
set_target_properties(flipsheet_ui PROPERTIES AUTOMOC ON)
target_link_libraries(flipsheet_ui PUBLIC flipsheet_core Qt6::Widgets PRIVATE Qt6::Svg ${FLIPSHEET_WEBP_MUX_LIBRARY}
    ${FLIPSHEET_WEBP_LIBRARY})
target_include_directories(flipsheet_ui SYSTEM PRIVATE ${FLIPSHEET_WEBP_DIR})
target_precompile_headers(flipsheet_ui PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QComboBox> <QFormLayout> <QLabel> <QLineEdit> <QMenu> <QMouseEvent>
    <QPainter> <QSettings> <QTimer> <QToolButton> <QUndoStack> <filesystem> <mutex> <span> <unordered_set>)
qt_add_resources(flipsheet_ui tick PREFIX / BASE look FILES look/tick.svg)
qt_add_resources(flipsheet_ui logo PREFIX / FILES flipsheet.svg)
if(NOT MSVC)
    target_compile_options(flipsheet_ui PRIVATE -O1)  # Its time is spent in Qt and the core.
endif()

# Events' sounds are played by SDL2. Without it, the editor says that it has none.
add_library(flipsheet_speaker STATIC sound/speaker.cpp)
target_link_libraries(flipsheet_speaker PRIVATE flipsheet_core Qt6::Core)
if(TARGET flipsheet::sdl)
    target_link_libraries(flipsheet_speaker PRIVATE flipsheet::sdl)
    target_compile_definitions(flipsheet_speaker PRIVATE FLIPSHEET_SOUND)
endif()
target_link_libraries(flipsheet_ui PRIVATE flipsheet_speaker)

add_executable(flipsheet-editor WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(flipsheet-editor PRIVATE flipsheet_ui)
flipsheet_windows_program(flipsheet-editor Flipsheet)
set_target_properties(flipsheet-editor PROPERTIES MACOSX_BUNDLE_BUNDLE_NAME Flipsheet
    MACOSX_BUNDLE_GUI_IDENTIFIER flipsheet.editor MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION}
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
install(TARGETS flipsheet-editor BUNDLE DESTINATION ${CMAKE_INSTALL_BINDIR})
