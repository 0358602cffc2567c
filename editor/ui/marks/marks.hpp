#pragma once

#include "ui/model/mark_kind.hpp"

class QTransform;

namespace flipsheet::ui {

const MarkKind& event_marks();
const MarkKind& box_marks();
const MarkKind& point_marks();

/// Every kind, in the order of the inspector's rows. On the stage, later kinds are drawn over earlier ones.
const std::vector<const MarkKind*>& mark_kinds();
/// Those that are on the stage.
const std::vector<const MarkKind*>& shape_kinds();
/// Those that have a lane on the timeline, from the top.
const std::vector<const MarkKind*>& lane_kinds();

/// Where the needle that shows a point's angle ends, in the view. At 0 degrees it points up.
QPointF needle_tip(const QTransform& frame_to_view, QPointF point, float angle);
void draw_needle(QPainter& painter, const QTransform& frame_to_view, QPointF point, float angle, const QColor& colour);

}  // namespace flipsheet::ui
