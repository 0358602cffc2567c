#include "ui/actors/actors_view.hpp"

#include "ui/look/paint.hpp"
#include "ui/widgets/field.hpp"

#include <QKeyEvent>

namespace flipsheet::ui {
namespace {

struct DraggingActor {
    Cast& cast;
    QPoint from;
    QPointF pressed;
    double scale;

    /// It keeps its height until the pointer has clearly left that, so that it stays on the ground.
    void move(const Pointer& now) const {
        constexpr double stickiness = 12;
        QPointF moved = now.at - pressed;
        if (std::abs(moved.y()) < stickiness || now.keys.testFlag(Qt::ShiftModifier)) moved.setY(0);
        cast.move_to(from + (moved / scale).toPoint());
    }
    void drop(const Pointer& /*now*/) const { cast.remember(); }
    void cancel() const { cast.move_to(from); }
};

}  // namespace

ActorsView::ActorsView(Cast& cast) : Stage(cast.session(), Kind::step), cast_(&cast) {
    describe(this, {"actors", tr("Stage"), tr("Drag an actor to move it. The tools for a step work on the first.")});
    connect(&session().transport(), &Transport::moved, this, &ActorsView::follow_clock);
}

Time ActorsView::shown_time() const {
    const Transport& transport = session().transport();
    return transport.playing() ? core::last_refresh(transport.time(), transport.game_rate()) : transport.time();
}

Film ActorsView::film() const {
    const Transport& transport = session().transport();

    return {
        .size = size(),
        .pixel_ratio = devicePixelRatioF(),
        .length = cast_->show()->length(),
        .rates = {transport.game_rate()},
        .speed = transport.speed(),
        .paint = [shown = cast_->show(), area = rect(), transform = to_view()](
                     QPainter& painter, Time time) { shown->paint(painter, area, transform, time); },
    };
}

/// The view stays still while an actor is nudged about within it.
void ActorsView::refresh() {
    update();
    if (!cast_->show()) framed_ = {};
    if (!cast_->show() || dragging()) return;
    const QRectF bounds = cast_->show()->bounds();
    const bool recast = became(framed_, {session().selection().clip, cast_->show()->actors().size()});
    if (!recast && frame_.contains(bounds)) return;
    const double room = std::max(bounds.height(), 16.0);
    frame_ = bounds.adjusted(-room / 2, -room * 0.4, room / 2, room * 0.3);
    set_content(frame_);
}

void ActorsView::follow_clock() {
    if (isVisible() && shown_time() != painted_) update();
}

QTransform ActorsView::world_to_view(std::size_t tile) const {
    const QPointF place = cast_->show() ? cast_->show()->actors().front().place : QPoint{};
    return Stage::world_to_view(tile).translate(place.x(), place.y());
}

void ActorsView::paint(QPainter& painter, const QRect& area) {
    const auto& shown = cast_->show();
    if (!shown) {
        painter.fillRect(area, theme().well);
        return draw_message(painter, tr("Make a clip, and it plays here."));
    }
    painted_ = shown_time();
    // While the pivot is dragged, the art stays still under it.
    shown->paint(painter, rect(), Stage::world_to_view(0), painted_, cast_->selected());
    if (!edits_step() && !session().selection().shape) return;
    if (session().view().pivot) draw_cross(painter, world_to_view(0).map(QPointF{}), 8, Qt::white);
    paint_editing(painter, session().transport().player());
}

bool ActorsView::edits_step() const { return session().tool().tab == Tab::step; }

std::optional<std::size_t> ActorsView::actor_at(QPointF at) const {
    if (!cast_->show()) return {};
    constexpr double name_height = 28;
    std::optional<std::size_t> found;
    for (const std::size_t index : cast_->show()->drawing_order()) {
        const QRectF body = cast_->show()->body_at(index, shown_time()) | cast_->show()->body_at(index, {});
        if (!to_view().mapRect(body).adjusted(-4, -4, 4, name_height).contains(at)) continue;
        // One that is hidden behind another can still be dragged once it is selected.
        if (index == cast_->selected()) return index;
        found = index;
    }
    return found;
}

Drag ActorsView::press(const Pointer& pointer) {
    if (edits_step()) {
        cast_->select(0);
        return Stage::press(pointer);
    }
    const auto index = actor_at(pointer.at);
    if (!index) return press_on_nothing(pointer);
    session().select_shape({});
    cast_->select(*index);
    return drag_of(DraggingActor{*cast_, cast_->actor().place, pointer.at, scale()});
}

void ActorsView::right_click(const Pointer& pointer) {
    if (const auto index = actor_at(pointer.at)) cast_->select(*index);
}

QCursor ActorsView::cursor_at(QPointF at) const {
    if (edits_step()) return Stage::cursor_at(at);
    return actor_at(at) ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

std::optional<QPoint> ActorsView::nudge_for(const QKeyEvent& event) const {
    if (!cast_->show() || cast_->selected() == 0 || dragging() || session().selection().shape ||
        (event.modifiers() & ~Qt::KeypadModifier) != Qt::ShiftModifier)
        return {};
    switch (event.key()) {
        case Qt::Key_Left: return QPoint{-1, 0};
        case Qt::Key_Right: return QPoint{1, 0};
        case Qt::Key_Up: return QPoint{0, -1};
        case Qt::Key_Down: return QPoint{0, 1};
        default: return {};
    }
}

bool ActorsView::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !nudge_for(*static_cast<QKeyEvent*>(event)))
        return Stage::event(event);
    event->accept();
    return true;
}

void ActorsView::keyPressEvent(QKeyEvent* event) {
    const auto distance = nudge_for(*event);
    if (!distance) return Stage::keyPressEvent(event);
    cast_->change([&](Role& role) { role.place += *distance; });
}

}  // namespace flipsheet::ui
