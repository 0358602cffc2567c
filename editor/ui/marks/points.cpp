#include "ui/look/paint.hpp"
#include "ui/marks/marks.hpp"
#include "ui/widgets/surface.hpp"

namespace flipsheet::ui {
namespace {

QString point_value(const StepSettings& step, std::size_t index) { return point_label(step.points[index].position); }

void set_point_value(StepSettings& step, std::size_t index, const QString& text) {
    step.points.at(index).position = core::parse_point(text.toStdString());
}

QRectF point_bounds(const StepSettings& step, std::size_t index) {
    return {qt_point(step.points[index].position), QSizeF{0, 0}};
}

void drag_point(StepSettings& step, std::size_t index, Qt::Edges /*edges*/, Vec2 distance) {
    step.points[index].position = step.points[index].position + distance;
}

QPointF draw_point(QPainter& painter, const QRectF& bounds, const QColor& colour) {
    draw_cross(painter, bounds.topLeft(), 3, colour);
    return bounds.topLeft() + QPointF{5, 0};
}

Qt::Edges point_edges_at(const QRectF& bounds, QPointF pointer) {
    constexpr double reach = 8;
    return (bounds.topLeft() - pointer).manhattanLength() <= reach ? all_edges : Qt::Edges{};
}

}  // namespace

const MarkKind& point_marks() {
    static const MarkOnStage on_stage{
        .show = {.id = "show_points", .text = tr("Show Poi&nts"), .tip = tr("Mark each step's points")},
        .bounds = point_bounds,
        .drag = drag_point,
        .draw = draw_point,
        .edges_at = point_edges_at,
    };
    static const MarkKind kind{
        .id = "point",
        .noun = tr("Point"),
        .list = list_of<&StepSettings::points>(),
        .in_inspector = {tr("x and y, in the frame's pixels"), point_value, set_point_value},
        .on_stage = on_stage,
    };
    return kind;
}

}  // namespace flipsheet::ui
