// The panels that show the settings of what is selected.
#pragma once

#include "ui/timeline/timeline.hpp"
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

/// The current step's marks, a row to each.
class MarkRows : public QWidget {
    Q_OBJECT
public:
    explicit MarkRows(Commands& commands);
    /// The commands that add a mark by typing.
    QList<QAction*> add_actions() const;
    /// Starts typing the name of the step's first mark of a kind or, when it has none, of a new one.
    void edit_first(const MarkKind* kind);

private:
    void refresh();
    void add_row(const MarkKind& kind, std::size_t index);

    Session* session_;
    QVBoxLayout* rows_;
    std::map<const MarkKind*, QAction*> add_actions_;
    std::map<const MarkKind*, Field*> first_names_;
    std::vector<std::size_t> counts_;  ///< Of the rows, by kind.
    std::uint64_t generation_ = 0;
    std::uint64_t revision_ = 0;
};

/// Also gives the timeline its context menu and its double clicks, which lead here.
QWidget* make_inspector(Commands& commands, Timeline& timeline, const StepActions& steps);

}  // namespace flipsheet::ui
