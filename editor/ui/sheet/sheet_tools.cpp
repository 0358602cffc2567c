#include "core/edits/frame_edits.hpp"
#include "ui/look/paint.hpp"
#include "ui/sheet/sheet_view.hpp"

#include <cmath>

namespace flipsheet::ui {
namespace {

/// Adds those that are not among them yet.
core::Names with_frames(core::Names frames, const core::Names& more) {
    std::unordered_set<std::string> known(frames.begin(), frames.end());
    std::copy_if(more.begin(), more.end(), std::back_inserter(frames),
                 [&](const std::string& id) { return known.insert(id).second; });
    return frames;
}

/// In reading order, or backwards.
core::Names frames_between(const core::Source& source, std::size_t from, std::size_t to) {
    core::Names frames;
    for (std::size_t i = std::min(from, to); i <= std::max(from, to); ++i)
        if (source.frames[i].available()) frames.push_back(source.frames[i].id);
    if (from > to) std::reverse(frames.begin(), frames.end());
    return frames;
}

core::Names frames_within(const FrameLayout& layout, const QRectF& band) {
    core::Names frames;
    for (std::size_t i = 0; i < layout.rects().size(); ++i)
        if (layout.rects()[i].intersects(band)) frames.push_back(layout.source().frames[i].id);
    return frames;
}

QRectF band_between(QPointF from, QPointF to) { return QRectF{from, to}.normalized().adjusted(0, 0, 0.01, 0.01); }

}  // namespace

Drag press_to_select(SheetView& view, const Pointer& pointer) {
    Session& session = view.session();
    const FrameLayout& layout = *view.frames();
    const core::Names before = session.selection().frames;
    const QPointF start = view.to_art(pointer.at);
    const auto index = layout.frame_at(start);
    const std::string id = index ? layout.source().frames[*index].id : "";
    const bool was_picked = std::count(before.begin(), before.end(), id) > 0;
    const bool adds = pointer.keys.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    const auto anchor = before.empty() ? std::nullopt : layout.index_of(before.back());

    core::Names clicked = adds ? before : core::Names{};
    if (index && anchor && pointer.keys.testFlag(Qt::ShiftModifier)) {
        clicked = with_frames(clicked, frames_between(layout.source(), *anchor, *index));
    } else if (index && std::erase(clicked, id) == 0) {
        clicked.push_back(id);
    }
    // A drag from a picked frame carries them all. From any other it draws a band, until it reaches the timeline.
    const bool carries = was_picked && !adds;
    const core::Names carried = carries ? before : index ? core::Names{id} : core::Names{};
    Drag drag;
    drag.click = [&session, clicked] { session.pick_frames(clicked); };
    drag.move = [=, &view, &session](const Pointer& now) {
        const bool over_target = !carried.empty() && view.target().hover_frames(now.global);
        if (over_target || carries) {
            view.setCursor(over_target ? Qt::DragCopyCursor : Qt::ClosedHandCursor);
            return session.pick_frames(carried);
        }
        view.setCursor(Qt::ArrowCursor);
        session.pick_frames(with_frames(adds ? before : core::Names{},
                                        frames_within(*view.frames(), band_between(start, view.to_art(now.at)))));
    };
    drag.drop = [carried, &view](const Pointer& now) {
        const bool lands = !carried.empty() && view.target().hover_frames(now.global);
        view.target().hover_frames({});
        if (lands) view.target().drop_frames(carried, now.global);
    };
    drag.cancel = [before, &view, &session] {
        view.target().hover_frames({});
        session.pick_frames(before);
    };
    drag.paint = [carries, from = pointer.at, &view](QPainter& painter, const Pointer& now) {
        if (!carries && now.at.y() < view.height())
            draw_outline(painter, QRectF{from, now.at}.normalized(), theme().text);
    };
    return drag;
}

Drag press_to_draw_frame(SheetView& view, const Pointer& pointer) {
    Session& session = view.session();
    if (!session.sheet()) refuse(tr("Only the frames of a sheet can be drawn."));
    const QPointF start = view.to_art(pointer.at);
    const auto grip = pointer.keys.testFlag(Qt::AltModifier) ? std::nullopt : view.grip_at(pointer.at);
    if (grip && pointer.keys != Qt::NoModifier) return press_to_select(view, pointer);
    if (!grip) {
        const auto drawn = [start, &view](const Pointer& now) {
            return whole_rect(QRectF{start, view.to_art(now.at)}.normalized());
        };
        return {.drop =
                    [drawn, &session](const Pointer& now) {
                        std::string id;
                        session.edit(tr("Draw frame"), [&](core::Project& project) {
                            id = core::draw_frame(project, session.selection().source, drawn(now));
                        });
                        session.pick_frames({id});
                    },
                .click = [&session] { session.pick_frames({}); },
                .paint =
                    [drawn, &view](QPainter& painter, const Pointer& now) {
                        const QRectF rect = view.to_view().mapRect(qt_rect(drawn(now)));
                        draw_outline(painter, rect, theme().accent, 2);
                        draw_tag(painter, rect.bottomLeft() + QPointF{0, 3}, size_label({drawn(now).w, drawn(now).h}),
                                 theme().accent, theme().on_accent);
                    }};
    }
    const core::SourceFrame frame = view.frames()->source().frames[grip->first];
    const Qt::Edges edges = grip->second;
    session.pick_frames({frame.id});
    return {.move = [=, &view, &session](const Pointer& now) {
        const Rect rect = whole_rect(dragged(qt_rect(frame.rect), edges, (view.to_art(now.at) - start).toPoint()));
        if (!rect.overlaps(session.sheet()->image->bounds())) return;
        session.document().try_out(edges == all_edges ? tr("Move frame") : tr("Resize frame"),
                                   [&](core::Project& project) {
                                       if (rect != frame.rect) core::set_frame_rect(project, frame.id, rect);
                                   });
    }};
}

Drag press_to_pick_key(SheetView& view, const Pointer& pointer) {
    Session& session = view.session();
    const core::Source& source = view.frames()->source();
    QPointF at = view.to_art(pointer.at);
    core::ImagePtr image = source.original;
    if (const auto index = view.frames()->frame_at(at); index && !image) {
        image = core::share(core::render(source.frames[*index].picture));
        at -= view.frames()->rects()[*index].topLeft();
    }
    const auto x = static_cast<int>(std::floor(at.x()));
    const auto y = static_cast<int>(std::floor(at.y()));
    if (!image || !image->bounds().contains(x, y)) return {};
    const core::Pixel colour = image->row(y)[x];
    if (colour == 0) refuse(tr("That pixel is transparent already."));
    session.edit(tr("Pick key colour"),
                 resliced(session, [&](core::Slicing& slicing) { slicing.key = colour | core::opaque; }));
    session.use_tool(Tool::select);
    return {};
}

}  // namespace flipsheet::ui
