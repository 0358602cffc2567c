#include "ui/stage/stage.hpp"

#include "ui/look/paint.hpp"
#include "ui/marks/marks.hpp"
#include "ui/stage/compass.hpp"
#include "ui/stage/scene.hpp"
#include "ui/widgets/controls.hpp"

#include <QScreen>

#include <cmath>

namespace flipsheet::ui {

Stage::Stage(Session& session, Kind kind) : Canvas(session), kind_(kind) {
    const About preview{"preview", tr("Preview"), tr("The clip as the game draws it")};
    const About step{"step_view", tr("Step"), tr("The current step. Drag its pivot, offset, boxes and points here.")};
    describe(this, kind == Kind::preview ? preview : step);
    follow(session, this, &Stage::refresh);
    connect(&session.transport(), &Transport::moved, this, &Stage::follow_playhead);
}

std::vector<Player> Stage::players() const {
    const Transport& transport = session().transport();
    if (!transport.reel()) return {};
    if (!tiled()) return {transport.player()};
    std::vector<Player> players;
    for (const auto& facing : facings_) players.push_back(transport.player_on(*facing));
    if (comparing())
        for (const double rate : session().shown_rates()) players.push_back(transport.player_at(rate));
    return players;
}

void Stage::load_facings() {
    const bool all = kind_ == Kind::preview && session().view().all_facings && !comparing() && has_facings(session());
    const core::Names names = all ? session().sets().facings_with(session().selection().clip) : core::Names{};
    if (!became(facings_loaded_, {session().reel_revision(), names})) return;
    facings_.clear();
    // The list of clips says what is wrong with one that cannot play.
    for (const std::string& name : names)
        if (const auto reel = attempt([&] { return session().reel_of(name); })) facings_.push_back(*reel);
}

QRectF Stage::tile_of_facings() {
    QRectF all;
    QSizeF largest;
    std::vector<QRectF> bounds;
    for (const auto& facing : facings_) {
        all |= bounds.emplace_back(world_bounds(*facing, session().view().flip));
        largest = largest.expandedTo(bounds.back().size());
    }
    // They share the pivot's place, unless that would waste much room, as with a sword that swings each way.
    const bool share = all.width() * all.height() < 1.3 * largest.width() * largest.height();
    const QRectF tile = share ? all : QRectF{all.topLeft(), largest};
    facing_shifts_.clear();
    for (const QRectF& own : bounds)
        facing_shifts_.push_back(share ? QPoint{} : (tile.center() - own.center()).toPoint());
    return tile;
}

void Stage::refresh() {
    update();
    load_facings();
    const auto& reel = session().transport().reel();
    if (!reel || dragging()) return;
    tile_ = world_bounds(*reel, session().view().flip);
    if (!facings_.empty()) tile_ = tile_of_facings();
    const double room = std::ceil(std::max(tile_.width(), tile_.height()) / (kind_ == Kind::step ? 6 : 100));
    // For the label, which finds room beside a wide facing.
    const bool headroom = comparing() || (tiled() && tile_.height() > tile_.width());
    tile_.adjust(-room, headroom ? -std::ceil(tile_.height() / 4) : -room, room, room);
    const std::size_t tiles = comparing() ? session().shown_rates().size() : std::max(facings_.size(), std::size_t{1});
    set_content({tile_.topLeft(), arrange_tiles(tiles)});
    if (became(clip_, reel->clip().name) && kind_ == Kind::step) fit();
}

QSizeF Stage::arrange_tiles(std::size_t count) {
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
    return all_in(columns_);
}

void Stage::follow_playhead() {
    if (!isVisible()) return;
    std::vector<const Step*> now;
    for (const Player& player : players()) now.push_back(&player.step_data());
    if (became(shown_, now)) update();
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
    if (view.backdrop != Backdrop::picture) return;
    const QRectF place = view.picture.rect().translated(tile_.center().toPoint() - view.picture.rect().center());
    painter.drawImage(to_view().mapRect(place), view.picture);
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
        const QPoint shift = facings_.empty() || i >= facing_shifts_.size() ? QPoint{} : facing_shifts_[i];
        const QTransform to_place = QTransform::fromTranslate(shift.x(), shift.y()) * to_tile;
        const Reel& own = facings_.empty() ? *reel : *facings_[i];
        if (view.onion) draw_onion(painter, own, shown[i], to_place, view.flip);
        draw_step(painter, own, shown[i].step_data(), to_place, view.flip);
        draw_overlays(painter, own, shown[i].step_data(), to_place, view);
        if (comparing()) {
            paint_rate(painter, to_tile.map(tile_.topLeft()) + QPointF{2, 2}, session().shown_rates()[i]);
        } else if (tiled()) {
            paint_facing(painter, to_tile.map(tile_.topLeft()) + QPointF{2, 2}, own.clip().name);
        } else {
            paint_editing(painter, shown[i]);
        }
    }
}

void Stage::paint_rate(QPainter& painter, QPointF corner, double rate) const {
    if (rate > screen()->refreshRate() + 1)
        return draw_tag(painter, corner, tr("%1 > monitor").arg(decimal(rate)), theme().warning, theme().on_accent);
    const bool target = rate == session().transport().game_rate();
    draw_tag(painter, corner, tr("%1 FPS").arg(decimal(rate)), target ? theme().accent : theme().panel,
             target ? theme().on_accent : theme().text);
}

void Stage::paint_facing(QPainter& painter, QPointF corner, const std::string& clip) const {
    const bool current = clip == session().selection().clip;
    if (const auto facing = session().sets().facing_of(clip))
        draw_tag(painter, corner, facing_label(*facing), current ? theme().accent : theme().panel,
                 current ? theme().on_accent : theme().text);
}

void Stage::paint_editing(QPainter& painter, const Player& player) const {
    const Transport& transport = session().transport();
    const core::FrameRef frame = session().frames().find(transport.reel()->ids[player.step_data().frame]);
    if (frame && frame->lost())
        draw_tag(painter, {6, 6}, tr("This frame is gone or unclear"), theme().warning, theme().on_accent);
    if (transport.playing()) return;
    const QRectF edges(0, 0, player.frame().size.w, player.frame().size.h);
    if (kind_ == Kind::step) draw_outline(painter, frame_to_view().mapRect(edges), faded(theme().text, 60));
    if (const auto paint_tool = session().use_of(&Tool::on_stage).paint) paint_tool(*this, painter);
    if (const auto shape = session().selection().shape; shape && shape->kind->on_stage) paint_handles(painter, *shape);
}

void Stage::paint_handles(QPainter& painter, ShapeRef shape) const {
    const QRectF rect = bounds_of(shape);
    for (const QPointF corner : {rect.topLeft(), rect.topRight(), rect.bottomLeft(), rect.bottomRight()}) {
        painter.fillRect(QRectF{corner - QPointF{3, 3}, QSizeF{7, 7}}, Qt::black);
        painter.fillRect(QRectF{corner - QPointF{2, 2}, QSizeF{5, 5}}, Qt::white);
    }
}

QRectF Stage::bounds_of(ShapeRef shape) const {
    // The reel's step, in which a mirrored clip's shapes have been mirrored.
    const Step& step = session().transport().reel()->clip().steps[session().selection().step];
    return frame_to_view().mapRect(shape.kind->on_stage->bounds(step, shape.index));
}

std::optional<ShapeGrip> Stage::grip_at(QPointF at, const MarkKind* only) const {
    const core::ProjectStep* step = session().step();
    if (!step || !session().transport().reel() || session().transport().playing() || tiled()) return {};
    // What is drawn last is on top, but within a kind the selected shape comes first.
    std::optional<ShapeGrip> found;
    for (const MarkKind* kind : shape_kinds()) {
        if (session().view().hidden_marks.contains(kind) || (only && kind != only)) continue;
        for (ShapeRef shape{kind, 0}; shape.index < kind->list.count(*step); ++shape.index) {
            const QRectF bounds = bounds_of(shape);
            const Qt::Edges edges = kind->on_stage->edges_at(bounds, at);
            const bool selected = session().selection().shape == shape;
            const bool inside = edges == all_edges && !bounds.isEmpty();
            if (!edges || (only && inside && !selected)) continue;
            found = {shape, edges};
            if (selected) break;
        }
    }
    return found;
}

void Stage::start_editing() {
    if (const std::string& original = session().clip()->mirror_of; !original.empty())
        refuse(tr("This clip follows \"%1\". Change the pivot, boxes and points there.").arg(qt(original)));
    if (const std::string& skin = session().view().skin; session().skin_art().is_resized(skin))
        refuse(tr("The skin \"%1\" has frames of another size. Take it off in Wearing first.").arg(qt(skin)));
    session().transport().pause();
}

Drag Stage::press_on_nothing(const Pointer& pointer) {
    session().select_shape({});
    return pan_from(pointer);
}

Drag Stage::press(const Pointer& pointer) {
    for (std::size_t i = 0; i < facings_.size(); ++i) {
        const auto facing = session().sets().facing_of(facings_[i]->clip().name);
        if (!facing || !world_to_view(i).mapRect(tile_).contains(pointer.at)) continue;
        Drag drag = press_on_nothing(pointer);
        drag.click = std::bind_front(&Session::face, &session(), *facing);
        return drag;
    }
    if (!session().step() || !session().transport().reel() || tiled()) return press_on_nothing(pointer);
    return session().use_of(&Tool::on_stage).press(*this, pointer);
}

QCursor Stage::cursor_at(QPointF at) const { return session().use_of(&Tool::on_stage).cursor_at(*this, at); }

void Stage::drag_ended() {
    shift_ = {};
    refresh();
}

void Stage::escape() { session().selection().shape ? session().select_shape({}) : session().use_default_tool(); }

}  // namespace flipsheet::ui
