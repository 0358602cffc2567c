#include "core/slice/detect.hpp"
#include "core/slice/regions.hpp"
#include "ui/look/paint.hpp"
#include "ui/sheet/sheet_view.hpp"
#include "ui/tools/tools.hpp"

namespace flipsheet::ui {
namespace {

void ask_for_region(Session& session, Rect drawn) {
    const core::ImagePtr sheet = session.sheet()->image;
    const Rect rect = core::intersection(drawn, sheet->bounds());
    if (rect.empty()) refuse(tr("A region must cover some of the sheet."));
    const core::Slicing found = core::detect_slicing(core::share(core::turned(*sheet, rect, 0)), {}, true).slicing;
    const core::SheetRegion guessed{rect, found.kind == core::Slicing::Kind::grid ? found.grid.cell : Size{},
                                    found.grid.spacing};
    const QString area = qt(core::rect_text(rect));
    session.ask(tr("Region, as X,Y,W,H for separate sprites, or X,Y,W,H:CELL for a grid"),
                found.grid.margin == Size{} ? qt(core::to_string(guessed)) : area,
                [&session, size = sheet->size()](const QString& text) {
                    session.edit(tr("Draw region"), resliced(session, [&](core::Slicing& slicing) {
                                     core::add_region(slicing, core::parse_region(text.toStdString()), size);
                                 }));
                });
}

Drag press_to_draw_region(SheetView& view, const Pointer& pointer) {
    Session& session = view.session();
    if (!session.sheet()) refuse(tr("Only a sheet has regions."));
    const auto drawn = [start = view.to_art(pointer.at), &view](const Pointer& now) {
        return whole_rect(QRectF{start, view.to_art(now.at)}.normalized());
    };
    Drag drag;
    drag.drop = [drawn, &session](const Pointer& now) { ask_for_region(session, drawn(now)); };
    drag.paint = [drawn, &view](QPainter& painter, const Pointer& now) {
        draw_outline(painter, view.to_view().mapRect(qt_rect(drawn(now))), theme().accent, 2);
    };
    return drag;
}

QCursor region_cursor(const SheetView& /*view*/, QPointF /*at*/) { return Qt::CrossCursor; }

}  // namespace

const Tool& region_tool() {
    static const Tool tool{
        .id = "region",
        .name = tr("Draw Region"),
        .icon = R"(<path d="M2.5 2.5h11v11h-11zM2.5 6.5h11M6 2.5v4M10 2.5v4M8 6.5v7"/>)",
        .hint = tr("Drag round a part of the sheet that has its own cells."),
        .on_sheet = {.press = press_to_draw_region, .cursor_at = region_cursor},
    };
    return tool;
}

}  // namespace flipsheet::ui
