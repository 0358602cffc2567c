// A sheet's regions, and the parts that are left out of it.
#pragma once

#include "ui/sheet/sheet_view.hpp"
#include "ui/widgets/notice_bar.hpp"

namespace flipsheet::ui {

/// Outlines the regions, and shows what is left out, faded.
void paint_regions(QPainter& painter, const QTransform& view, const core::Source& sheet, const QRect& area);
/// Says that parts are left out, and offers to bring them back.
Notice left_out_notice(Session& session, const core::Source& sheet);

}  // namespace flipsheet::ui
