#include "ui/look/theme.hpp"
#include "ui/sheet/slicing_controls.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/window/parts.hpp"

#include <QMenu>

namespace flipsheet::ui {
namespace {

void add_history(Commands& commands) {
    Document& document = commands.session().document();
    QAction* undo = commands.add(Section::edit_history, {"undo", tr("&Undo"), tr("Take back the last edit"), "Ctrl+Z",
                                                         [&] { document.undo(); }});
    QAction* redo = commands.add(Section::edit_history, {"redo", tr("&Redo"), tr("Make the edit again"),
                                                         "Ctrl+Y; Ctrl+Shift+Z", [&] { document.redo(); }});
    const auto refresh = [&history = document.history(), undo, redo] {
        undo->setText(tr("&Undo %1").arg(history.undoText()));
        redo->setText(tr("&Redo %1").arg(history.redoText()));
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
    };
    QObject::connect(&document, &Document::state_changed, undo, refresh);
    follow(commands.session(), undo, refresh);
}

void add_tools(Commands& commands) {
    Session& session = commands.session();
    const auto tool = [&](Tool which, const char* id, const QString& text, const char* keys, const QString& hint) {
        commands.add(Section::edit_tools, {id,
                                           text,
                                           hint,
                                           keys,
                                           [&session, which, hint] {
                                               session.use_tool(which);
                                               session.notify({hint});
                                           },
                                           {},
                                           [&session, which] { return session.view().tool == which; }});
    };
    tool(Tool::select, "tool_select", tr("Select"), "V",
         tr("Click, Shift-click or drag to pick frames. Double-click picks a row."));
    tool(Tool::frame, "tool_frame", tr("Draw Frame"), "R",
         tr("Drag to draw a frame, or to move or resize one. Alt-drag draws over another."));
    tool(Tool::key, "tool_key", tr("Pick Key Colour"), "K", tr("Click the colour that should be transparent."));
    tool(Tool::pivot, "tool_pivot", tr("Pivot"), "T", tr("Drag the point that lands where the game draws."));
    tool(Tool::offset, "tool_offset", tr("Offset"), "O",
         tr("Drag the step against its neighbours. Shift and an arrow key nudges it."));
    tool(Tool::box, "tool_box", tr("Box"), "B",
         tr("Drag to draw a named box. Click one to select it, then drag it or its edges."));
    tool(Tool::point, "tool_point", tr("Point"), "N", tr("Click to add a named point, or drag one."));
}

/// The preview when the pointer is over it, else the tab that shows.
Canvas& canvas_to_zoom(QWidget& window) {
    Canvas* found = window.findChild<Canvas*>("preview");
    if (found->underMouse()) return *found;
    for (Canvas* canvas : window.findChildren<Canvas*>())
        if (canvas->isVisible() && canvas->objectName() != "preview") found = canvas;
    return *found;
}

void add_zooms(Commands& commands, QWidget& window) {
    commands.add(Section::view_zoom,
                 {"fit", tr("&Fit"), tr("Show all of it"), "Ctrl+0", [&window] { canvas_to_zoom(window).fit(); }});
    for (const int way : {1, -1})
        commands.add(Section::view_zoom, {way > 0 ? "zoom_in" : "zoom_out", way > 0 ? tr("Zoom &In") : tr("Zoom O&ut"),
                                          tr("The wheel zooms too"), way > 0 ? "+; =" : "-", [&window, way] {
                                              Canvas& canvas = canvas_to_zoom(window);
                                              canvas.zoom_by(way, canvas.rect().center());
                                          }});
    QMenu* menu = commands.add_menu(Section::view_zoom, tr("&Zoom"));
    for (int key = 1; key <= 6; ++key)
        commands.add(menu, {"zoom_" + QByteArray::number(key), tr("%1%").arg(50 << key), tr("Zoom"),
                            QString::number(key), [&window, key] { canvas_to_zoom(window).set_zoom(1 << (key - 1)); }});
}

}  // namespace

void add_window_commands(Commands& commands, QWidget& window) {
    Session& session = commands.session();
    add_history(commands);
    add_tools(commands);
    add_zooms(commands, window);
    commands.add(Section::view_theme, {"light",
                                       tr("Light &Theme"),
                                       tr("Switch between the dark theme and the light one"),
                                       {},
                                       [] { apply_theme(!theme().dark); },
                                       Commands::always,
                                       [] { return !theme().dark; }});
    commands.add(Section::help, {"sample",
                                 tr("Open the &Sample"),
                                 tr("Open a character with clips, boxes and events to try things on"),
                                 {},
                                 [&window] {
                                     const QStringList found = Files::samples().mid(0, 1);
                                     if (found.isEmpty()) refuse(tr("The samples are not installed."));
                                     window.findChild<Files*>()->open(found);
                                 },
                                 Commands::always});
    commands.add(Section::help,
                 {"about",
                  tr("&About Flipsheet"),
                  tr("Show the version"),
                  {},
                  [&session] {
                      session.notify({tr("Flipsheet %1, on Qt %2. Every action is in a menu, with its key.")
                                          .arg(FLIPSHEET_VERSION, qVersion())});
                  },
                  Commands::always});
}

QWidget* tool_bar(Commands& commands) {
    const auto tool = [&](const char* id, Icon picture, const QString& text) {
        commands[id]->setIcon(icon(picture, Ink::on_accent_when_on));
        return button(commands[id], text);
    };
    QWidget* tools = row({tool("tool_select", Icon::select, tr("Select")), tool("tool_frame", Icon::frame, tr("Frame")),
                          tool("tool_pivot", Icon::pivot, tr("Pivot")), tool("tool_offset", Icon::offset, tr("Offset")),
                          tool("tool_box", Icon::box, tr("Box")), tool("tool_point", Icon::point, tr("Point"))},
                         {0, 0, 12, 0});
    return row(
        {tools, grid_fields(commands),
         menu_button({"detect_menu", tr("Detect"), tr("Find the frames from the art")},
                     commands.menu_of({"detect", "islands", "", "keep_partial"}, tools)),
         menu_button({"clips_menu", tr("Auto clips"), tr("Make clips of rows, of columns or of the whole sheet")},
                     commands.menu_of({"clip_per_row", "clip_per_column", "clip_per_sheet", "no_clips"}, tools)),
         nullptr, button(commands["export"], tr("Export  Ctrl+E"), "primary")},
        {12, 2, 12, 8}, 6);
}

}  // namespace flipsheet::ui
