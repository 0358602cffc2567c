#include "ui/stage/scene.hpp"

#include "ui/look/paint.hpp"
#include "ui/marks/marks.hpp"
#include "ui/model/text.hpp"

namespace flipsheet::ui {
namespace {

void draw_art(QPainter& painter, const Reel& reel, const Step& step, const QTransform& to_view, bool flip,
              const QColor& tint) {
    const core::Picture& picture = reel.pictures[step.frame];
    if (picture.blank() || !picture.image) return;
    // A copy of its own, since scaling a part of a sheet may sample its neighbours.
    QImage art = view_of(*picture.image)
                     .copy(qt_rect(picture.place).toRect())
                     .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (tint.isValid()) {
        QPainter tinter{&art};
        tinter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        tinter.fillRect(art.rect(), tint);
    }
    const QRectF target = (frame_to_world(reel, step, flip) * to_view).mapRect(qt_rect(picture.art));
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          target.width() * painter.device()->devicePixelRatioF() < art.width() - 0.01);
    painter.drawImage(target, art.mirrored(flip, false));
}

QRectF bounds_of_shapes(const Step& step, const QTransform& to_world) {
    QRectF bounds;
    for (const MarkKind* kind : shape_kinds()) {
        for (std::size_t i = 0; i < kind->list.count(step); ++i) {
            const QRectF shape = to_world.mapRect(kind->on_stage->bounds(step, i));
            bounds |= shape.isNull() ? QRectF{shape.topLeft(), QSizeF{1, 1}} : shape;
        }
    }
    return bounds;
}

}  // namespace

QTransform frame_to_world(const Reel& reel, const Step& step, bool flip) {
    const Placement placement{reel.atlas.frames()[step.frame], step.offset, {}, {.flip_x = flip}};
    const Vec2 corner = placement.map(Vec2{});
    return {placement.across().x, placement.across().y, placement.down().x, placement.down().y, corner.x, corner.y};
}

QRectF world_bounds(const Reel& reel, bool flip) {
    QRectF bounds{-1, -1, 2, 2};
    for (const Clip& clip : reel.atlas.clips()) {
        for (const Step& step : clip.steps) {
            const QTransform to_world = frame_to_world(reel, step, flip);
            if (const Rect art = reel.pictures[step.frame].art; !art.empty()) bounds |= to_world.mapRect(qt_rect(art));
            bounds |= bounds_of_shapes(step, to_world);
        }
    }
    return bounds.toAlignedRect();
}

void draw_step(QPainter& painter, const Reel& reel, const Step& step, const QTransform& to_view, bool flip) {
    draw_art(painter, reel, step, to_view, flip, {});
}

void draw_onion(QPainter& painter, const Reel& reel, const Player& player, const QTransform& to_view, bool flip) {
    const Clip& clip = *reel.atlas.find_clip(player.clip());
    const std::size_t count = clip.steps.size();
    const bool wraps = clip.repeat == 0 && !clip.pingpong() && count > 1;
    painter.setOpacity(0.35);
    if (wraps || player.step() > 0)
        draw_art(painter, reel, clip.steps[(player.step() + count - 1) % count], to_view, flip, {255, 70, 70, 150});
    if (wraps || player.step() + 1 < count)
        draw_art(painter, reel, clip.steps[(player.step() + 1) % count], to_view, flip, {70, 150, 255, 150});
    painter.setOpacity(1);
}

void draw_overlays(QPainter& painter, const Reel& reel, const Step& step, const QTransform& to_view,
                   const ViewOptions& view) {
    const QTransform from_frame = frame_to_world(reel, step, view.flip) * to_view;
    painter.setFont(small_font());
    const bool room_for_names = to_view.m11() >= 2;
    for (const MarkKind* kind : shape_kinds()) {
        if (view.hidden_marks.contains(kind)) continue;
        for (std::size_t i = 0; i < kind->list.count(step); ++i) {
            const std::string& name = kind->list.name(step, i);
            const QColor colour = colour_of_name(name);
            const QPointF corner =
                kind->on_stage->draw(painter, from_frame.mapRect(kind->on_stage->bounds(step, i)), colour);
            if (room_for_names) draw_tag(painter, corner + QPointF{0, -15}, qt(name), faded(theme().well, 190), colour);
        }
    }
    if (view.pivot) draw_cross(painter, to_view.map(QPointF{}), 8, Qt::white);
}

QColor colour_of_name(const std::string& name) {
    static constexpr std::array hues{0, 145, 45, 290, 190, 25, 95, 325};
    std::size_t sum = 3;
    for (const char letter : name) sum += static_cast<unsigned char>(letter);
    return QColor::fromHsv(hues.at(sum % hues.size()), theme().dark ? 150 : 230, theme().dark ? 255 : 170);
}

}  // namespace flipsheet::ui
