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

private:
    RowList::Row describe_clip(const std::string& name) const;
    void refresh();

    Session* session_;
    RowList* list_;
    QLineEdit* filter_;
    Field* name_;
};

void add_clip_commands(Commands& commands, ClipsPanel& panel);
QWidget* sources_panel(Commands& commands);

}  // namespace flipsheet::ui
