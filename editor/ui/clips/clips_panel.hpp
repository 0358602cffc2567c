#pragma once

#include "ui/widgets/commands.hpp"
#include "ui/widgets/field.hpp"
#include "ui/widgets/row_list.hpp"

namespace flipsheet::ui {

/// The list of clips, with its filter.
class ClipsPanel : public QWidget {
    Q_OBJECT
public:
    explicit ClipsPanel(Commands& commands);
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
    RowList::Row describe_clip(const std::string& name) const;
    void refresh();

    Session* session_;
    RowList* list_;
    QLineEdit* filter_;
    Field* name_;
    std::uint64_t generation_ = 0;
    std::string current_;
};

void add_clip_commands(Commands& commands, ClipsPanel& panel);
QWidget* sources_panel(Commands& commands);

}  // namespace flipsheet::ui
