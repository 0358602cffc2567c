#include "ui/look/theme.hpp"
#include "ui/window/parts.hpp"

#include <QMenu>

namespace flipsheet::ui {
namespace {

bool can_undo(Session& session) { return session.document().history().canUndo(); }
bool can_redo(Session& session) { return session.document().history().canRedo(); }

void add_history_commands(Commands& commands) {
    Session& session = commands.session();
    const Command undo_command{
        .id = "undo",
        .text = tr("&Undo"),
        .tip = tr("Take back the last edit"),
        .keys = "Ctrl+Z",
        .run = std::bind_front(&Document::undo, &session.document()),
        .enabled = can_undo,
    };
    QAction* undo = commands.add(Section::edit_history, undo_command);
    const Command redo_command{
        .id = "redo",
        .text = tr("&Redo"),
        .tip = tr("Make the edit again"),
        .keys = "Ctrl+Y; Ctrl+Shift+Z",
        .run = std::bind_front(&Document::redo, &session.document()),
        .enabled = can_redo,
    };
    QAction* redo = commands.add(Section::edit_history, redo_command);
    // The history also changes when the project does not, as when a drag ends.
    const auto refresh = [&session, undo, redo] {
        undo->setText(tr("&Undo %1").arg(session.document().history().undoText()));
        redo->setText(tr("&Redo %1").arg(session.document().history().redoText()));
        undo->setEnabled(can_undo(session));
        redo->setEnabled(can_redo(session));
    };
    QObject::connect(&session.document(), &Document::state_changed, undo, refresh);
}

bool is_light() { return !theme().dark; }
void switch_theme() { apply_theme(!theme().dark); }

void show_version(Session& session) {
    const QString text = tr("Flipsheet %1, on Qt %2. Every action is in a menu, with its key.");
    session.notify({text.arg(FLIPSHEET_VERSION, qVersion())});
}

void zoom_about_centre(Canvas& canvas, int notches) { canvas.zoom_by(notches, canvas.rect().center()); }

}  // namespace

void add_window_commands(Commands& commands) {
    add_history_commands(commands);
    const Command light_command{
        .id = "light",
        .text = tr("Light &Theme"),
        .tip = tr("Switch between the dark theme and the light one"),
        .run = switch_theme,
        .enabled = always,
        .checked = is_light,
    };
    commands.add(Section::view_theme, light_command);
    const Command about_command{
        .id = "about",
        .text = tr("&About Flipsheet"),
        .tip = tr("Show the version"),
        .run = show_version,
        .enabled = always,
    };
    commands.add(Section::help, about_command);
}

void add_zoom_commands(Commands& commands, const std::function<Canvas&()>& current) {
    const Command fit_command{
        .id = "fit",
        .text = tr("&Fit"),
        .tip = tr("Show all of it"),
        .keys = "Ctrl+0",
        .run = [current] { current().fit(); },
    };
    commands.add(Section::view_zoom, fit_command);
    const Command zoom_in_command{
        .id = "zoom_in",
        .text = tr("Zoom &In"),
        .tip = tr("The wheel zooms too"),
        .keys = "+; =",
        .run = [current] { zoom_about_centre(current(), 1); },
    };
    commands.add(Section::view_zoom, zoom_in_command);
    const Command zoom_out_command{
        .id = "zoom_out",
        .text = tr("Zoom O&ut"),
        .tip = tr("The wheel zooms too"),
        .keys = "-",
        .run = [current] { zoom_about_centre(current(), -1); },
    };
    commands.add(Section::view_zoom, zoom_out_command);
    QMenu* menu = commands.add_menu(Section::view_zoom, tr("&Zoom"));
    for (int key = 1; key <= 6; ++key) {
        const int zoom = 1 << (key - 1);
        const Command zoom_command{
            .id = "zoom_" + QString::number(key),
            .text = tr("%1%").arg(100 * zoom),
            .tip = tr("Zoom"),
            .keys = QString::number(key),
            .run = [current, zoom] { current().set_zoom(zoom); },
        };
        commands.add(menu, zoom_command);
    }
}

}  // namespace flipsheet::ui
