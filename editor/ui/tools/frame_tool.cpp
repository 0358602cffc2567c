#include "core/edits/frame_edits.hpp"
#include "ui/look/paint.hpp"
#include "ui/sheet/sheet_view.hpp"
#include "ui/tools/tools.hpp"

namespace flipsheet::ui {
namespace {

struct FrameGrip {
    std::size_t frame = 0;
    Qt::Edges edges;
};

/// The edges of a picked frame come first. Any other frame is taken as a whole.
std::optional<FrameGrip> frame_grip_at(const SheetView& view, QPointF at) {
    const FrameLayout& layout = *view.frames();
    for (const std::string& id : view.session().selection().frames)
        if (const auto index = layout.index_of(id))
            if (const Qt::Edges edges = edges_at(view.to_view().mapRect(layout.rects()[*index]), at))
                return FrameGrip{*index, edges};
    if (const auto index = layout.frame_at(view.to_art(at))) return FrameGrip{*index, all_edges};
    return {};
}

struct DrawingFrame {
    SheetView& view;
    QPointF start;

    Rect drawn(const Pointer& now) const { return whole_rect(QRectF{start, view.to_art(now.at)}.normalized()); }

    void drop(const Pointer& now) const {
        Session& session = view.session();
        std::string id;
        session.edit(tr("Draw frame"), [&](core::Project& project) {
            id = core::draw_frame(project, session.selection().source, drawn(now));
        });
        session.pick_frames({id});
    }

    void click() const { view.session().pick_frames({}); }

    void paint(QPainter& painter, const Pointer& now) const {
        const Rect rect = drawn(now);
        const QRectF shown = view.to_view().mapRect(qt_rect(rect));
        draw_outline(painter, shown, theme().accent, 2);
        draw_tag(painter, shown.bottomLeft() + QPointF{0, 3}, size_label({rect.w, rect.h}), theme().accent,
                 theme().on_accent);
    }
};

struct DraggingFrame {
    SheetView& view;
    QPointF start;
    std::string id;
    Rect before;
    Qt::Edges edges;

    void move(const Pointer& now) const {
        const Rect rect = whole_rect(dragged(qt_rect(before), edges, (view.to_art(now.at) - start).toPoint()));
        if (!rect.overlaps(view.session().sheet()->image->bounds())) return;
        const QString name = edges == all_edges ? tr("Move frame") : tr("Resize frame");
        view.session().document().try_out(name, [&](core::Project& project) {
            if (rect != before) core::set_frame_rect(project, id, rect);  // Even that would end the sheet's grid.
        });
    }
};

Drag press_to_draw_frame(SheetView& view, const Pointer& pointer) {
    if (!view.session().sheet()) refuse(tr("Only the frames of a sheet can be drawn."));
    const QPointF start = view.to_art(pointer.at);
    const auto grip = pointer.keys.testFlag(Qt::AltModifier) ? std::nullopt : frame_grip_at(view, pointer.at);
    if (!grip) return drag_of(DrawingFrame{view, start});
    if (pointer.keys != Qt::NoModifier) return select_tool().on_sheet.press(view, pointer);
    const core::SourceFrame frame = view.frames()->source().frames[grip->frame];
    view.session().pick_frames({frame.id});
    return drag_of(DraggingFrame{view, start, frame.id, frame.rect, grip->edges});
}

QCursor frame_cursor(const SheetView& view, QPointF at) {
    return cursor_for(frame_grip_at(view, at).value_or(FrameGrip{}).edges);
}

}  // namespace

const Tool& frame_tool() {
    static const Tool tool{
        .id = "frame",
        .name = tr("Draw Frame"),
        .label = tr("Frame"),
        .icon = R"(<path d="M4.5 1.5v10h10M1.5 4.5h10v10"/>)",
        .key = "R",
        .hint = tr("Drag to draw a frame, or to move or resize one. Alt-drag draws over another."),
        .on_sheet = {.press = press_to_draw_frame, .cursor_at = frame_cursor},
    };
    return tool;
}

}  // namespace flipsheet::ui
