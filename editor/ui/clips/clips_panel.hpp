#pragma once

#include "ui/clips/portraits.hpp"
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

/// The list of clips, with its filter. A set of facings is one row, but for while the filter is in use.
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
    /// The set that the clip's row stands for; null when the row is the clip's alone.
    const ClipSet* set_in_row(const std::string& clip) const;
    /// With every facing that their rows stand for.
    core::Names selected_clips() const;
    /// Moves the selected rows up the list for -1, and down it for 1.
    void shift_selected(int way);

protected:
    /// The keys of the filter.
    bool eventFilter(QObject* filter, QEvent* event) override;

private:
    bool folds_sets() const { return filter_->text().trimmed().isEmpty(); }
    /// A set's row goes by its first clip.
    const std::string& row_of(const std::string& clip) const;
    /// The one that a row shows: of a set, the facing that was last looked at.
    const std::string& clip_in_row(const std::string& row) const;
    core::Names rows() const;
    RowList::Row describe_row(const std::string& row);
    void choose_rows(const core::Names& rows, const std::string& current);
    QString current_name() const;
    void rename_current(const QString& text);
    bool matches(const std::string& name) const;
    /// Empty when there is none. Unless it `wraps` round the list's end, it passes over the selected clips.
    std::string next_match(int way, bool wraps) const;
    void accept_filter();
    void follow_session();
    void move_selected(const std::string& folder, const std::string& before);
    void refresh();

    Session* session_;
    Portraits portraits_;
    ClipActions actions_;
    RowList* list_;
    QLineEdit* filter_;
    Field* name_;  ///< Lies over the current row while its name is typed.
    std::uint64_t generation_ = 0;
    std::string current_;
    Facing facing_ = Facing::down;
};

ClipActions add_clip_commands(Commands& commands, ClipsPanel& panel);
QList<QAction*> add_folder_commands(Commands& commands, const ClipsPanel& panel);
/// Returns their menu's item.
QAction* add_set_commands(Commands& commands);
/// Its clips are renamed with it where their names hold its own. Returns their new names.
core::Renames rename_set(core::Project& project, const ClipSet& set, const std::string& name);
/// Returns the copies' names.
core::Renames duplicate_set(core::Project& project, const ClipSet& set);
QList<QAction*> add_pack_commands(Commands& commands);
/// One undo step, which begins with `first`.
void rename_keeping_selection(Session& session, const QString& name, const core::Renames& renames,
                              const Edit& first = {});
/// The list of sources, and in another tab what the character wears. `add` is the list's button, and `on_source` its
/// context menu.
QWidget* sources_panel(Commands& commands, QAction* add, const QList<QAction*>& on_source);

}  // namespace flipsheet::ui
