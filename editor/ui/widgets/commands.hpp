#pragma once

#include "ui/model/session.hpp"

#include <QAction>

class QMenu;
class QMenuBar;

namespace flipsheet::ui {

/// A run of items between separators. The order here is the order in the menus.
enum class Section : std::uint8_t {
    file_open,
    file_save,
    file_sources,
    file_export,
    file_quit,
    edit_history,
    edit_clipboard,
    edit_tools,
    edit_pivot,
    slice_detect,
    slice_clips,
    slice_frames,
    slice_source,
    slice_pack,
    slice_skins,
    clip_make,
    clip_edit,
    clip_facings,
    clip_looks,
    clip_order,
    step_add,
    step_edit,
    step_marks,
    step_sounds,
    step_nudge,
    play_transport,
    play_rates,
    play_stage,
    view_tabs,
    view_panels,
    view_zoom,
    view_preview,
    view_backdrop,
    view_theme,
    help
};

inline bool always() { return true; }

struct Command {
    QString id;  ///< For tests and scripts.
    QString text;
    QString tip;
    QString keys;              ///< Separated by "; ".
    Handler<void()> run;       ///< Throws to refuse, and the user is told why.
    Condition enabled;         ///< By default, whenever a project is open.
    Condition checked;         ///< Makes it a switch.
    QWidget* scope = nullptr;  ///< Its keys work only while this has the focus.
};

/// Every action of the window. Panels add their own, and the menus are built from them. A panel that shows another's
/// action is handed it by the `Workspace`.
class Commands : public QObject {
    Q_OBJECT
public:
    Commands(Session& session, QWidget& window);

    Session& session() const { return *session_; }
    /// The parent for a command's dialogs.
    QWidget* window() const { return window_; }
    QAction* add(Section section, const Command& command);
    QMenu* add_menu(Section section, const QString& title);
    /// Adds to a menu from `add_menu`.
    QAction* add(QMenu* menu, const Command& command);
    /// What has been added to it so far.
    QList<QAction*> actions_in(Section section) const;
    void fill(QMenuBar& bar) const;

private:
    QAction* make(const Command& command);

    Session* session_;
    QWidget* window_;
    std::map<Section, QList<QAction*>> sections_;
};

/// A null action is a separator.
QMenu* menu_of(const QList<QAction*>& actions, QWidget* parent);
void offer_on_right_click(QWidget* widget, const QList<QAction*>& actions);

}  // namespace flipsheet::ui
