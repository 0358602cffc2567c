#include "ui/look/paint.hpp"
#include "ui/marks/marks.hpp"
#include "ui/widgets/surface.hpp"

#include <QRegularExpression>

namespace flipsheet::ui {
namespace {

QString box_value(const StepSettings& step, std::size_t index) {
    const RectF rect = step.boxes[index].rect;
    return point_label({rect.x, rect.y}) + ", " + point_label({rect.w, rect.h});
}

void set_box_value(StepSettings& step, std::size_t index, const QString& text) {
    const QStringList parts = text.split(QRegularExpression{"[\\s,;x×]+"}, Qt::SkipEmptyParts);
    if (parts.size() != 4) refuse(tr("write a box as x, y, width, height"));
    const Vec2 corner = core::parse_point((parts[0] + "," + parts[1]).toStdString());
    const Vec2 size = core::parse_point((parts[2] + "," + parts[3]).toStdString());
    if (size.x <= 0 || size.y <= 0) refuse(tr("a box needs a width and a height above zero"));
    step.boxes.at(index).rect = {corner.x, corner.y, size.x, size.y};
}

QRectF box_bounds(const StepSettings& step, std::size_t index) { return qt_rect(step.boxes[index].rect); }

void drag_box(StepSettings& step, std::size_t index, Qt::Edges edges, Vec2 distance) {
    const RectF rect = float_rect(dragged(box_bounds(step, index), edges, qt_point(distance)));
    if (!rect.empty()) step.boxes[index].rect = rect;
}

QPointF draw_box(QPainter& painter, const QRectF& bounds, const QColor& colour) {
    painter.fillRect(bounds, faded(colour, 28));
    draw_outline(painter, bounds, colour);
    return bounds.topLeft();
}

}  // namespace

const MarkKind& box_marks() {
    static const MarkOnStage on_stage{
        .show = {.id = "show_boxes", .text = tr("Show &Boxes"), .tip = tr("Outline each step's boxes")},
        .bounds = box_bounds,
        .drag = drag_box,
        .draw = draw_box,
        .edges_at = edges_at,
    };
    static const MarkKind kind{
        .id = "box",
        .noun = tr("Box"),
        .list = list_of<&StepSettings::boxes>(),
        .in_inspector = {tr("x, y, width and height, in the frame's pixels"), box_value, set_box_value,
                         tr("Rectangle")},
        .on_stage = on_stage,
        .in_lanes = MarkInLanes{R"(<rect x="2.5" y="3.5" width="11" height="9" rx="1"/>)"},
    };
    return kind;
}

}  // namespace flipsheet::ui
