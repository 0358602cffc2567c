#include "ui/stage/stage.hpp"

#include "ui/look/paint.hpp"
#include "ui/stage/scene.hpp"
#include "ui/widgets/controls.hpp"

#include <QScreen>

#include <cmath>

namespace flipsheet::ui {

Stage::Stage(Session& session, Kind kind) : Canvas(session), kind_(kind) {
    describe(this, kind == Kind::preview
                       ? About{"preview", tr("Preview"), tr("The clip as the game draws it")}
                       : About{"step_view", tr("Step"),
                               tr("The current step. Drag its pivot, offset, boxes and points here.")});
    follow(session, this, [this] { refresh(); });
    connect(&session.transport(), &Transport::moved, this, &Stage::follow_playhead);
}

std::vector<Player> Stage::players() const {
    const Transport& transport = session().transport();
    if (!transport.reel()) return {};
    if (!comparing()) return {transport.player()};
    std::vector<Player> players;
    for (const double rate : session().shown_rates()) players.push_back(transport.player_at(rate));
    return players;
}

void Stage::refresh() {
    update();
    const auto& reel = session().transport().reel();
    if (!reel || dragging()) return;
    tile_ = world_bounds(*reel, session().view().flip);
    const double room = std::ceil(std::max(tile_.width(), tile_.height()) / (kind_ == Kind::step ? 6 : 100));
    tile_.adjust(-room, comparing() ? -std::ceil(tile_.height() / 4) : -room, room, room);
    const std::size_t count = comparing() ? session().shown_rates().size() : 1;
    const auto all_in = [&](std::size_t columns) {
        const std::size_t rows = (count + columns - 1) / columns;
        return QSizeF{tile_.width() * static_cast<double>(columns), tile_.height() * static_cast<double>(rows)};
    };
    const auto fit_in = [&](std::size_t columns) {
        return std::min(width() / all_in(columns).width(), height() / all_in(columns).height());
    };
    columns_ = 1;
    for (std::size_t columns = 2; columns <= count; ++columns)
        if (fit_in(columns) > fit_in(columns_)) columns_ = columns;
    set_content({tile_.topLeft(), all_in(columns_)});
    if (std::exchange(clip_, reel->clip().name) != reel->clip().name && kind_ == Kind::step) fit();
}

void Stage::follow_playhead() {
    if (!isVisible()) return;
    std::vector<const Step*> now;
    for (const Player& player : players()) now.push_back(&player.step_data());
    if (std::exchange(shown_, now) != now) update();
}

QTransform Stage::world_to_view(std::size_t tile) const {
    const std::size_t row = tile / columns_;
    return QTransform::fromTranslate(shift_.x() + static_cast<double>(tile % columns_) * tile_.width(),
                                     shift_.y() + static_cast<double>(row) * tile_.height()) *
           to_view();
}

QTransform Stage::frame_to_view() const {
    const Reel& reel = *session().transport().reel();
    return frame_to_world(reel, reel.clip().steps[session().selection().step], session().view().flip) *
           world_to_view(0);
}

void Stage::paint_backdrop(QPainter& painter, const QRect& area) const {
    const ViewOptions& view = session().view();
    if (view.backdrop == Backdrop::checker) return draw_checker(painter, rect());
    painter.fillRect(area, view.backdrop == Backdrop::colour ? view.colour : theme().well);
    // At the art's own scale, as the game would draw it.
    if (view.backdrop == Backdrop::picture)
        painter.drawImage(to_view().mapRect(QRectF{
                              view.picture.rect().translated(tile_.center().toPoint() - view.picture.rect().center())}),
                          view.picture);
}

void Stage::paint(QPainter& painter, const QRect& area) {
    paint_backdrop(painter, area);
    const auto& reel = session().transport().reel();
    if (!reel) return draw_message(painter, tr("Pick frames on the sheet and press F2 to make a clip."));
    const ViewOptions& view = session().view();
    const std::vector<Player> shown = players();
    shown_.clear();
    for (std::size_t i = 0; i < shown.size(); ++i) {
        const QTransform to_tile = world_to_view(i);
        shown_.push_back(&shown[i].step_data());
        if (view.onion) draw_onion(painter, *reel, shown[i], to_tile, view.flip);
        draw_step(painter, *reel, shown[i].step_data(), to_tile, view.flip);
        draw_overlays(painter, *reel, shown[i].step_data(), to_tile, view);
        if (!comparing()) {
            paint_editing(painter, shown[i]);
            continue;
        }
        const double rate = session().shown_rates()[i];
        const bool above = rate > screen()->refreshRate() + 1;
        const bool target = rate == session().transport().game_rate();
        draw_tag(painter, to_tile.map(tile_.topLeft()) + QPointF{2, 2},
                 (above ? tr("%1 > monitor") : tr("%1 FPS")).arg(decimal(rate)),
                 above    ? theme().warning
                 : target ? theme().accent
                          : theme().panel,
                 above || target ? theme().on_accent : theme().text);
    }
}

void Stage::paint_editing(QPainter& painter, const Player& player) const {
    const Transport& transport = session().transport();
    const core::FrameRef frame = session().frames().find(transport.reel()->ids[player.step_data().frame]);
    if (frame && frame->lost())
        draw_tag(painter, {6, 6}, tr("This frame is gone or unclear"), theme().warning, theme().on_accent);
    if (transport.playing()) return;
    if (kind_ == Kind::step)
        draw_outline(painter, frame_to_view().mapRect(QRectF(0, 0, player.frame().size.w, player.frame().size.h)),
                     faded(theme().text, 60));
    const auto shape = session().selection().shape;
    if (!shape) return;
    const Step& step = transport.reel()->clip().steps[session().selection().step];
    const QRectF rect =
        frame_to_view().mapRect(shape->is_box ? qt_rect(step.boxes[shape->index].rect)
                                              : QRectF{qt_point(step.points[shape->index].position), QSizeF{}});
    for (const QPointF corner : {rect.topLeft(), rect.topRight(), rect.bottomLeft(), rect.bottomRight()}) {
        painter.fillRect(QRectF{corner - QPointF{3, 3}, QSizeF{7, 7}}, Qt::black);
        painter.fillRect(QRectF{corner - QPointF{2, 2}, QSizeF{5, 5}}, Qt::white);
    }
}

std::optional<std::pair<ShapeRef, Qt::Edges>> Stage::shape_at(QPointF at) const {
    const core::ProjectStep* step = session().step();
    if (!step || !session().transport().reel() || session().transport().playing() || comparing()) return {};
    const ViewOptions& view = session().view();
    const QTransform to_widget = frame_to_view();
    for (std::size_t i = 0; view.points && view.tool != Tool::box && i < step->points.size(); ++i)
        if ((to_widget.map(qt_point(step->points[i].position)) - at).manhattanLength() <= 8)
            return std::pair{ShapeRef{false, i}, all_edges};
    std::optional<std::pair<ShapeRef, Qt::Edges>> found;
    for (std::size_t i = 0; view.boxes && view.tool != Tool::point && i < step->boxes.size(); ++i) {
        const Qt::Edges edges = edges_at(to_widget.mapRect(qt_rect(step->boxes[i].rect)), at);
        const bool selected = session().selection().shape == ShapeRef{true, i};
        if (edges && selected) return std::pair{ShapeRef{true, i}, edges};
        // The box tool draws inside a box that is not selected, since a hit box often starts within the body's.
        if (edges && (edges != all_edges || view.tool != Tool::box)) found = {{true, i}, edges};
    }
    return found;
}

Drag Stage::press(const Pointer& pointer) {
    const Tool tool = session().view().tool;
    if (!session().step() || comparing() || (tool < Tool::pivot && !shape_at(pointer.at))) {
        session().select_shape({});
        return {.move = [this, last = pointer.at](const Pointer& now) mutable {
            pan(now.at - std::exchange(last, now.at));
        }};
    }
    if (!session().clip()->mirror_of.empty())
        refuse(tr("This clip follows \"%1\". Change the pivot, boxes and points there.")
                   .arg(qt(session().clip()->mirror_of)));
    session().transport().pause();
    if (tool == Tool::pivot) return press_to_move_pivot(*this, pointer);
    return tool == Tool::offset ? press_to_move_offset(*this, pointer) : press_on_shapes(*this, pointer);
}

QCursor Stage::cursor_at(QPointF at) const {
    const Tool tool = session().view().tool;
    if (tool == Tool::offset) return Qt::SizeAllCursor;
    if (const auto shape = tool == Tool::pivot ? std::nullopt : shape_at(at)) return cursor_for(shape->second);
    return tool >= Tool::pivot ? Qt::CrossCursor : Qt::ArrowCursor;
}

void Stage::drag_ended() {
    shift_ = {};
    refresh();
}

void Stage::escape() { session().selection().shape ? session().select_shape({}) : session().use_tool(Tool::select); }

}  // namespace flipsheet::ui
