#include "ui/sheet/sheet_view.hpp"
#include "ui/tools/shape_gestures.hpp"
#include "ui/tools/tools.hpp"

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

/// A drag from a picked frame carries them all to the timeline. From any other it draws a band, until it gets there.
class Picking {
public:
    Picking(SheetView& view, const Pointer& pointer)
        : view_(view),
          session_(view.session()),
          pressed_(pointer),
          start_(view.to_art(pointer.at)),
          before_(session_.selection().frames),
          adds_(pointer.keys.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier)),
          index_(view.frames()->frame_at(start_)) {
        if (!index_) return;
        const std::string& id = view.frames()->source().frames[*index_].id;
        carries_all_ = !adds_ && std::count(before_.begin(), before_.end(), id) > 0;
        carried_ = carries_all_ ? before_ : core::Names{id};
    }

    void click() const {
        const FrameLayout& layout = *view_.frames();
        const auto anchor = before_.empty() ? std::nullopt : layout.index_of(before_.back());
        core::Names picked = kept();
        if (index_ && anchor && pressed_.keys.testFlag(Qt::ShiftModifier)) {
            picked = with_frames(picked, frames_between(layout.source(), *anchor, *index_));
        } else if (index_ && std::erase(picked, layout.source().frames[*index_].id) == 0) {
            picked.push_back(layout.source().frames[*index_].id);
        }
        session_.pick_frames(picked);
    }

    void move(const Pointer& now) const {
        const bool lands = hover(now);
        if (lands || carries_all_) {
            view_.setCursor(lands ? Qt::DragCopyCursor : Qt::ClosedHandCursor);
            return session_.pick_frames(carried_);
        }
        view_.setCursor(Qt::ArrowCursor);
        const QRectF band = band_between(start_, view_.to_art(now.at));
        session_.pick_frames(with_frames(kept(), frames_within(*view_.frames(), band)));
    }

    void drop(const Pointer& now) const {
        const bool lands = hover(now);
        view_.target().hover_frames({});
        if (lands) view_.target().drop_frames(carried_, now.global);
    }

    void cancel() const {
        view_.target().hover_frames({});
        session_.pick_frames(before_);
    }

    void paint(QPainter& painter, const Pointer& now) const {
        if (!carries_all_ && now.at.y() < view_.height())
            draw_outline(painter, QRectF{pressed_.at, now.at}.normalized(), theme().text);
    }

private:
    core::Names kept() const { return adds_ ? before_ : core::Names{}; }
    bool hover(const Pointer& now) const { return !carried_.empty() && view_.target().hover_frames(now.global); }

    SheetView& view_;
    Session& session_;
    Pointer pressed_;
    QPointF start_;  ///< In the art.
    core::Names before_;
    bool adds_;
    std::optional<std::size_t> index_;  ///< Of the frame that was pressed.
    bool carries_all_ = false;
    core::Names carried_;
};

Drag press_to_pick(SheetView& view, const Pointer& pointer) { return drag_of(Picking{view, pointer}); }

QCursor picking_cursor(const SheetView& /*view*/, QPointF /*at*/) { return Qt::ArrowCursor; }

Drag press_to_take_shape(Stage& stage, const Pointer& pointer) {
    if (is_on_needle(stage, pointer.at)) return drag_needle(stage);
    const auto grip = stage.grip_at(pointer.at);
    if (!grip) return stage.press_on_nothing(pointer);
    stage.start_editing();
    return drag_shape(stage, pointer, *grip);
}

QCursor shape_taking_cursor(const Stage& stage, QPointF at) {
    if (is_on_needle(stage, at)) return Qt::OpenHandCursor;
    const auto grip = stage.grip_at(at);
    return grip ? cursor_for(grip->edges) : Qt::ArrowCursor;
}

}  // namespace

const Tool& select_tool() {
    static const Tool tool{
        .id = "select",
        .name = tr("Select"),
        .label = tr("Select"),
        .icon = R"(<path d="M3.5 2.5l9 5-4 1.2-1.8 4.3z"/>)",
        .key = "V",
        .hint = tr("Click, Shift-click or drag to pick frames. Double-click picks a row."),
        .on_sheet = {.press = press_to_pick, .cursor_at = picking_cursor},
        .on_stage = {.press = press_to_take_shape, .cursor_at = shape_taking_cursor, .paint = paint_needle},
    };
    return tool;
}

}  // namespace flipsheet::ui
