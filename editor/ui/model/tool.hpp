#pragma once

#include "ui/model/view_options.hpp"

#include <QCursor>
#include <QString>

class QPainter;

namespace flipsheet::ui {

class Commands;
class SheetView;
class Stage;
struct Drag;
struct Pointer;

/// What a tool does on one kind of canvas. Where it has no `press`, the default tool works instead.
template <class View>
struct ToolUse {
    Drag (*press)(View& view, const Pointer& pointer) = nullptr;
    QCursor (*cursor_at)(const View& view, QPointF at) = nullptr;
    /// Draws what shows only while the tool is in use.
    void (*paint)(const View& view, QPainter& painter) = nullptr;
};

/// All that the editor knows of a canvas tool. Each is a file of `ui/tools`, and a row of `tools()`.
struct Tool {
    QString id;
    QString name;           ///< In the Edit menu.
    QString label;          ///< In the tool bar; empty for a tool that is not there.
    const char* icon = "";  ///< For its button: a drawing, as `icon()` takes it.
    QString key;
    QString hint;
    Tab tab = Tab::sheet;                          ///< Picking the tool turns to it.
    void (*prepare)(ViewOptions& view) = nullptr;  ///< Switches on what the tool cannot be used without.
    ToolUse<SheetView> on_sheet;
    ToolUse<Stage> on_stage;
    void (*add_commands)(Commands& commands) = nullptr;  ///< Any that go with it.
};

}  // namespace flipsheet::ui
