#pragma once

#include "core/clips/lane.hpp"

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
    core::MarkMember member;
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
        .member = Member,
    };
}

/// The words of a command that a kind of mark brings.
struct MarkCommand {
    QString id;
    QString text;
    QString tip;
    QString keys;
};

/// The value that the inspector shows beside a mark's name. A kind that is only a name has none.
struct MarkInInspector {
    QString value_tip;
    QString (*value)(const StepSettings& step, std::size_t index) = nullptr;
    /// Throws to refuse the text.
    void (*set_value)(StepSettings& step, std::size_t index, const QString& text) = nullptr;
    QString value_name;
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
    // For a kind that can be turned, in clockwise degrees.
    float (*angle)(const StepSettings& step, std::size_t index) = nullptr;
    void (*turn)(StepSettings& step, std::size_t index, float angle) = nullptr;
};

/// For a kind that happens at a moment. All its marks share one row under the timeline's steps.
struct MarkOnTimeline {
    QString lane;
    void (*draw)(QPainter& painter, QPointF centre);
};

/// For a kind that holds over steps. Each name has a lane of bars on the timeline, and a tab of the inspector.
struct MarkInLanes {
    const char* icon;        ///< A drawing, as `icon()` takes it.
    bool can_rename = true;  ///< Not when it names something else, such as a slot.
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
    std::optional<MarkInLanes> in_lanes;

    /// Puts the noun into words such as "Move %1".
    QString phrase(const QString& words) const { return words.arg(noun.toLower()); }
};

/// A mark of the current step, of a kind that has lanes. Only some of those are on the stage.
struct ShapeRef {
    const MarkKind* kind = nullptr;
    std::size_t index = 0;
    bool operator==(const ShapeRef&) const = default;
};

}  // namespace flipsheet::ui
