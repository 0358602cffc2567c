#include "ui/look/paint.hpp"
#include "ui/marks/marks.hpp"
#include "ui/widgets/surface.hpp"

#include <QtMath>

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

float point_angle(const StepSettings& step, std::size_t index) { return step.points[index].angle; }

/// Kept within (-180, 180].
void turn_point(StepSettings& step, std::size_t index, float angle) {
    const float turned = std::remainder(angle, 360.0F);
    step.points.at(index).angle = turned == -180 ? 180 : turned + 0;  // Adding zero takes the sign off -0.
}

}  // namespace

QPointF needle_tip(const QTransform& frame_to_view, QPointF point, float angle) {
    const double turn = qDegreesToRadians(angle);
    QLineF needle = frame_to_view.map(QLineF{point, point + QPointF{std::sin(turn), -std::cos(turn)}});
    needle.setLength(std::clamp(needle.length() * 6, 20.0, 44.0));
    return needle.p2();
}

void draw_needle(QPainter& painter, const QTransform& frame_to_view, QPointF point, float angle, const QColor& colour) {
    const QLineF needle{frame_to_view.map(point), needle_tip(frame_to_view, point, angle)};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen{QColor{0, 0, 0, 110}, 3.5}, QPen{colour, 1.5}}) {
        painter.setPen(pen);
        painter.setBrush(pen.color());
        painter.drawLine(needle);
        painter.drawEllipse(needle.p2(), 2.5, 2.5);
    }
    painter.restore();
}

const MarkKind& point_marks() {
    static const MarkOnStage on_stage{
        .show = {.id = "show_points", .text = tr("Show Poi&nts"), .tip = tr("Mark each step's points")},
        .bounds = point_bounds,
        .drag = drag_point,
        .draw = draw_point,
        .edges_at = point_edges_at,
        .angle = point_angle,
        .turn = turn_point,
    };
    static const MarkKind kind{
        .id = "point",
        .noun = tr("Point"),
        .list = list_of<&StepSettings::points>(),
        .in_inspector = {tr("x and y, in the frame's pixels"), point_value, set_point_value, tr("Position")},
        .on_stage = on_stage,
        .in_lanes = MarkInLanes{R"(<circle cx="8" cy="8" r="5"/><circle cx="8" cy="8" r="1.2" fill="INK"/>)"},
    };
    return kind;
}

}  // namespace flipsheet::ui
