#include "ui/sheet/regions.hpp"

#include "core/base/names.hpp"
#include "core/slice/regions.hpp"
#include "ui/look/paint.hpp"

namespace flipsheet::ui {

void paint_regions(QPainter& painter, const QTransform& view, const core::Source& sheet, const QRect& area) {
    if (!sheet.original) return;
    painter.save();
    painter.setFont(small_font());
    for (const core::SheetRegion& region : sheet.slicing.regions)
        draw_outline(painter, view.mapRect(qt_rect(region.rect)), faded(theme().accent, 150));
    for (const Rect part : sheet.slicing.left_out) {
        const QRectF shown = view.mapRect(qt_rect(part));
        if (!shown.intersects(area)) continue;
        painter.save();
        painter.setClipRect(shown, Qt::IntersectClip);
        painter.setOpacity(0.4);
        draw_image(painter, *sheet.original, view.mapRect(qt_rect(sheet.original->bounds())), area);
        painter.fillRect(shown, QBrush{theme().text, Qt::BDiagPattern});
        painter.restore();
        draw_outline(painter, shown, theme().faint);
    }
    painter.restore();
}

Notice left_out_notice(Session& session, const core::Source& sheet) {
    const auto bring_back = [&session, original = sheet.original] {
        session.edit(tr("Bring back"),
                     resliced(session, [&](core::Slicing& slicing) { core::bring_back(slicing, *original); }));
    };
    return {tr("Left out, and shown hatched: %1.").arg(qt(core::counted(sheet.slicing.left_out.size(), "caption"))),
            Notice::Level::plain,
            {{tr("Bring back"), bring_back}}};
}

}  // namespace flipsheet::ui
