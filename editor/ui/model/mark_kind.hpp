#pragma once

#include <flipsheet/atlas.hpp>

#include <QColor>
#include <QRectF>
#include <QString>

#include <optional>

class QPainter;

namespace flipsheet::ui {

/// Reaches a step's marks of one kind, whatever their type.
struct MarkList {
    std::size_t (*count)(const StepSettings& step);
    const std::string& (*name)(const StepSettings& step, std::size_t index);
    void (*rename)(StepSettings& step, std::size_t index, const std::string& name);
    void (*remove)(StepSettings& step, std::size_t index);
};

/// The list of a member of `StepSettings` that is a vector of named things.
template <auto Member>
MarkList list_of() {
    using Step = StepSettings;
    return {
        .count = [](const Step& step) { return (step.*Member).size(); },
        .name = [](const Step& step, std::size_t i) -> const std::string& { return (step.*Member).at(i).name; },
        .rename = [](Step& step, std::size_t i, const std::string& name) { (step.*Member).at(i).name = name; },
        .remove = [](Step& step, std::size_t i) { (step.*Member).erase(std::next((step.*Member).begin(), i)); },
    };
}

/// The words of a command that a kind of mark brings.
struct MarkCommand {
    QString id;
    QString text;
    QString tip;
    QString keys;
};

/// The inspector gives each mark a row, with its name and its value.
struct MarkInInspector {
    QString value_tip;
    QString (*value)(const StepSettings& step, std::size_t index);
    /// Throws to refuse the text.
    void (*set_value)(StepSettings& step, std::size_t index, const QString& text);
};

/// For a kind that is added by typing a line, and not drawn with a tool.
struct MarkByTyping {
    MarkCommand command;
    QString question;
    void (*add)(StepSettings& step, const QString& text);
};

/// For a shape: a kind that has a place in the frame, where it is drawn, selected and dragged.
struct MarkOnStage {
    MarkCommand show;  ///< The switch that shows and hides them.
    /// In the frame's pixels. It may have no size.
    QRectF (*bounds)(const StepSettings& step, std::size_t index);
    /// Moves it by all four edges, or resizes it by some.
    void (*drag)(StepSettings& step, std::size_t index, Qt::Edges edges, Vec2 distance);
    // These two get its bounds in the widget.
    /// Returns where its name goes.
    QPointF (*draw)(QPainter& painter, const QRectF& bounds, const QColor& colour);
    /// None when the pointer is not on it.
    Qt::Edges (*edges_at)(const QRectF& bounds, QPointF pointer);
};

/// For a kind that has a lane under the timeline's steps.
struct MarkOnTimeline {
    QString lane;
    void (*draw)(QPainter& painter, QPointF centre);
};

/// All that the panels know of a kind of mark on a step. Each is a file of `ui/marks`, and a row of `mark_kinds()`.
struct MarkKind {
    QString id;
    QString noun;
    MarkList list;
    MarkInInspector in_inspector;
    std::optional<MarkByTyping> by_typing;
    std::optional<MarkOnStage> on_stage;
    std::optional<MarkOnTimeline> on_timeline;

    /// Puts the noun into words such as "Move %1".
    QString phrase(const QString& words) const { return words.arg(noun.toLower()); }
};

/// A mark of the current step that is on the stage.
struct ShapeRef {
    const MarkKind* kind = nullptr;
    std::size_t index = 0;
    bool operator==(const ShapeRef&) const = default;
};

}  // namespace flipsheet::ui
