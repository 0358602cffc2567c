#pragma once

#include "ui/model/mark_kind.hpp"

class QTransform;

namespace flipsheet::ui {

const MarkKind& event_marks();
const MarkKind& box_marks();
const MarkKind& point_marks();
const MarkKind& flag_marks();
const MarkKind& behind_marks();

/// Every kind, in the order of their commands. On the stage, later kinds are drawn over earlier ones.
const std::vector<const MarkKind*>& mark_kinds();
/// Those that are on the stage.
const std::vector<const MarkKind*>& shape_kinds();
/// Those that have a lane for each name on the timeline, from the top.
const std::vector<const MarkKind*>& lane_kinds();
/// Those that have one row there, and rows among a step's settings.
const std::vector<const MarkKind*>& row_kinds();

/// Where the needle that shows a point's angle ends, in the view. At 0 degrees it points up.
QPointF needle_tip(const QTransform& frame_to_view, QPointF point, float angle);
void draw_needle(QPainter& painter, const QTransform& frame_to_view, QPointF point, float angle, const QColor& colour);

}  // namespace flipsheet::ui
