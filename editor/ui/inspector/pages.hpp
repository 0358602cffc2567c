// What the inspector's tabs hold.
#pragma once

#include "ui/marks/mark_commands.hpp"
#include "ui/widgets/controls.hpp"

namespace flipsheet::ui {

/// The selected steps' hold, offset and pivot.
class StepFields : public QWidget {
public:
    explicit StepFields(Commands& commands);
    void edit_hold() { hold_->start_typing(); }

private:
    Field* hold_;
};

/// The selected clips' frame time, repeat, direction and what follows them.
QWidget* clip_settings(Commands& commands, StepFields& steps);

/// The current step's marks that have no lane of their own, a row to each, and the buttons that add marks.
class MarkRows : public QWidget {
public:
    MarkRows(Session& session, const MarkActions& actions);
    /// Starts typing the name of the step's first mark of a kind or, when it has none, of a new one.
    void edit_first(const MarkKind* kind);

private:
    void refresh();
    void add_row(const MarkKind& kind, std::size_t index);
    void put_rows_in_tab_order();

    Session* session_;
    QVBoxLayout* rows_;
    std::map<const MarkKind*, QAction*> add_actions_;
    std::map<const MarkKind*, Field*> first_names_;
    std::vector<std::size_t> counts_;  ///< Of the rows, by kind.
    std::uint64_t generation_ = 0;
    std::uint64_t revision_ = 0;
    std::pair<std::string, std::size_t> step_;  ///< With its clip.
};

/// The selected mark, while it is of this kind: its name, its place, its steps and its facings.
QWidget* mark_settings(Session& session, const MarkKind& kind, const MarkActions& actions);
/// Says which facings of the clip's set have the selected mark, and copies it to others. It has no value, and so is
/// disabled, for a clip that is in no set.
Choice facings_choice(const MarkKind& kind);

}  // namespace flipsheet::ui
