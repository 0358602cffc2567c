find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp */*.hpp)
add_library(flipsheet_ui STATIC ${sources})
set_target_properties(flipsheet_ui PROPERTIES AUTOMOC ON)
target_link_libraries(flipsheet_ui PUBLIC flipsheet_core Qt6::Widgets PRIVATE Qt6::Svg)
target_precompile_headers(flipsheet_ui PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QComboBox> <QFormLayout> <QLabel> <QLineEdit> <QMenu> <QMouseEvent>
    <QPainter> <QSettings> <QTimer> <QToolButton> <QUndoStack> <filesystem> <mutex> <span> <unordered_set>)
qt_add_resources(flipsheet_ui tick PREFIX / BASE look FILES look/tick.svg)
qt_add_resources(flipsheet_ui logo PREFIX / FILES flipsheet.svg)
if(NOT MSVC)
    target_compile_options(flipsheet_ui PRIVATE -O1)  # Its time is spent in Qt and the core.
endif()

add_executable(flipsheet-editor WIN32 main.cpp)
target_link_libraries(flipsheet-editor PRIVATE flipsheet_ui)
install(TARGETS flipsheet-editor)
