#pragma once

#include "ui/widgets/commands.hpp"
#include "ui/widgets/field.hpp"
#include "ui/widgets/row_list.hpp"

namespace flipsheet::ui {

/// The commands on clips that are shown outside the menus too.
struct ClipActions {
    QAction* make = nullptr;
    QAction* rename = nullptr;
    QAction* duplicate = nullptr;
    QAction* mirror = nullptr;
    QAction* copy_to_block = nullptr;
    QAction* steady = nullptr;
    QAction* revert = nullptr;
    QAction* remove = nullptr;
};

/// The list of clips, with its filter.
class ClipsPanel : public QWidget {
    Q_OBJECT
public:
    explicit ClipsPanel(Commands& commands);
    const ClipActions& clip_actions() const { return actions_; }
    /// Lets the current clip's name be typed over, in its row.
    void start_renaming();
    void start_filtering() { filter_->setFocus(); }
    /// Selects the next clip that the filter shows, down the list for 1 and up it for -1.
    void go_to_match(int way);
    void delete_selected();

protected:
    /// The keys of the filter.
    bool eventFilter(QObject* filter, QEvent* event) override;

private:
    bool matches(const std::string& name) const;
    /// Empty when there is none. Unless it `wraps` round the list's end, it passes over the selected clips.
    std::string next_match(int way, bool wraps) const;
    void accept_filter();
    void follow_session();
    void move_selected(const std::string& folder, const std::string& before);
    void refresh();

    Session* session_;
    ClipActions actions_;
    RowList* list_;
    QLineEdit* filter_;
    Field* name_;  ///< Lies over the current row while its name is typed.
    std::uint64_t generation_ = 0;
    std::string current_;
};

ClipActions add_clip_commands(Commands& commands, ClipsPanel& panel);
QList<QAction*> add_folder_commands(Commands& commands);
QList<QAction*> add_pack_commands(Commands& commands);
/// One undo step, which begins with `first`.
void rename_keeping_selection(Session& session, const QString& name, const core::Renames& renames,
                              const Edit& first = {});
/// The list of sources. `add` is its button, and `on_source` its context menu.
QWidget* sources_panel(Session& session, QAction* add, const QList<QAction*>& on_source);

}  // namespace flipsheet::ui
