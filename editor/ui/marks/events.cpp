#include "core/clips/clip_edits.hpp"
#include "ui/look/paint.hpp"
#include "ui/marks/marks.hpp"
#include "ui/model/text.hpp"

namespace flipsheet::ui {
namespace {

QString event_value(const StepSettings& step, std::size_t index) { return qt(step.events[index].value); }

void set_event_value(StepSettings& step, std::size_t index, const QString& text) {
    step.events.at(index).value = text.toStdString();
}

void add_typed_event(StepSettings& step, const QString& text) {
    step.events.push_back(
        {core::checked_name(text.section('=', 0, 0).toStdString()), text.section('=', 1).trimmed().toStdString()});
}

void draw_diamond(QPainter& painter, QPointF centre) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().warning);
    painter.drawPolygon(QPolygonF{{QPointF{-5, 0}, QPointF{0, -5}, QPointF{5, 0}, QPointF{0, 5}}}.translated(centre));
    painter.setRenderHint(QPainter::Antialiasing, false);
}

}  // namespace

const MarkKind& event_marks() {
    static const MarkCommand add{
        .id = "add_event",
        .text = tr("Add &Event"),
        .tip = tr("Add a named event, which the game hears when this step is entered"),
        .keys = "E",
    };
    static const MarkKind kind{
        .id = "event",
        .noun = tr("Event"),
        .list = list_of<&StepSettings::events>(),
        .in_inspector = {tr("Any text, which the game gets with the event"), event_value, set_event_value},
        .by_typing =
            MarkByTyping{.command = add, .question = tr("Event, as name or name = value"), .add = add_typed_event},
        .on_timeline = MarkOnTimeline{.lane = tr("Events"), .draw = draw_diamond},
    };
    return kind;
}

}  // namespace flipsheet::ui
