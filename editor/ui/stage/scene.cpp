#include "ui/stage/scene.hpp"

#include "core/compile/dress.hpp"
#include "ui/look/paint.hpp"
#include "ui/marks/marks.hpp"
#include "ui/model/text.hpp"

namespace flipsheet::ui {
namespace {

QTransform placed(const Frame& frame, const Step& step, bool flip) {
    const Placement placement{frame, step.offset, {}, {.flip_x = flip}};
    const Vec2 corner = placement.map(Vec2{});
    return {placement.across().x, placement.across().y, placement.down().x, placement.down().y, corner.x, corner.y};
}

QRectF bounds_of_frame(const Reel& reel, std::size_t frame, const Step& step, bool flip) {
    const Rect art = reel.pictures[frame].art;
    return art.empty() ? QRectF{} : placed(reel.atlas.frames()[frame], step, flip).mapRect(qt_rect(art));
}

QRectF bounds_of_art(const Reel& reel, const Step& step, bool flip) {
    QRectF bounds;
    for (const std::size_t frame : core::dressed_frames(reel.atlas.slots(), step))
        bounds |= bounds_of_frame(reel, frame, step, flip);
    return bounds;
}

bool is_additive(const Reel& reel, const Step& step) {
    for (const Clip& clip : reel.atlas.clips())
        if (std::less_equal{}(&clip.steps.front(), &step) && std::less_equal{}(&step, &clip.steps.back()))
            return clip.additive;
    return reel.clip().additive;
}

void draw_scaled(QPainter& painter, const QImage& art, const QRectF& target) {
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          target.width() * painter.device()->devicePixelRatioF() < art.width() - 0.01);
    painter.drawImage(target, art);
}

void draw_layers(QPainter& painter, const Reel& reel, const Step& step, const QTransform& to_view, bool flip) {
    for (const std::size_t frame : core::dressed_frames(reel.atlas.slots(), step)) {
        const core::Picture& picture = reel.pictures[frame];
        if (picture.blank() || !picture.image) continue;
        // A copy of its own, since scaling a part of a sheet may sample its neighbours.
        const QImage art = view_of(*picture.image)
                               .copy(qt_rect(picture.place).toRect())
                               .convertToFormat(QImage::Format_ARGB32_Premultiplied);
        draw_scaled(painter, flip ? art.transformed(QTransform::fromScale(-1, 1)) : art,
                    to_view.mapRect(bounds_of_frame(reel, frame, step, flip)));
    }
}

/// As one picture, so that the body does not show through its clothes.
void draw_tinted(QPainter& painter, const Reel& reel, const Step& step, const QTransform& to_view, bool flip,
                 const QColor& tint) {
    const QRectF bounds = bounds_of_art(reel, step, flip);
    QImage art{bounds.size().toSize(), QImage::Format_ARGB32_Premultiplied};
    if (art.isNull()) return;
    art.fill(Qt::transparent);
    {
        QPainter tinter{&art};
        draw_layers(tinter, reel, step, QTransform::fromTranslate(-bounds.x(), -bounds.y()), flip);
        tinter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        tinter.fillRect(art.rect(), tint);
    }
    draw_scaled(painter, art, to_view.mapRect(bounds));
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
    return placed(reel.atlas.frames()[step.frame], step, flip);
}

QRectF world_bounds(const Reel& reel, bool flip) {
    QRectF bounds{-1, -1, 2, 2};
    for (const Clip& clip : reel.atlas.clips()) {
        for (const Step& step : clip.steps) {
            bounds |= bounds_of_art(reel, step, flip);
            bounds |= bounds_of_shapes(step, frame_to_world(reel, step, flip));
        }
    }
    return bounds.toAlignedRect();
}

void draw_step(QPainter& painter, const Reel& reel, const Step& step, const QTransform& to_view, bool flip) {
    const QPainter::CompositionMode mode = painter.compositionMode();
    if (is_additive(reel, step)) painter.setCompositionMode(QPainter::CompositionMode_Plus);
    draw_layers(painter, reel, step, to_view, flip);
    painter.setCompositionMode(mode);
}

QRectF art_bounds(const Reel& reel) {
    QRectF bounds;
    for (const Step& step : reel.clip().steps) bounds |= bounds_of_art(reel, step, false);
    return bounds;
}

void draw_step_thumbnail(QPainter& painter, const Reel& reel, const Step& step, const QRectF& area,
                         const QRectF& part) {
    draw_checker(painter, area);
    if (part.isEmpty()) return;
    const double scale = fitting_scale(part.size(), area.size(), painter.device()->devicePixelRatioF());
    const QPointF origin = (area.center() - part.center() * scale).toPoint();
    draw_layers(painter, reel, step, {scale, 0, 0, scale, origin.x(), origin.y()}, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
}

void draw_onion(QPainter& painter, const Reel& reel, const Player& player, const QTransform& to_view, bool flip) {
    const Clip& clip = *reel.atlas.find_clip(player.clip());
    const std::size_t count = clip.steps.size();
    const bool wraps = clip.repeat == 0 && !clip.pingpong() && count > 1;
    painter.setOpacity(0.35);
    if (wraps || player.step() > 0)
        draw_tinted(painter, reel, clip.steps[(player.step() + count - 1) % count], to_view, flip, {255, 70, 70, 150});
    if (wraps || player.step() + 1 < count)
        draw_tinted(painter, reel, clip.steps[(player.step() + 1) % count], to_view, flip, {70, 150, 255, 150});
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
            if (kind->on_stage->angle && kind->on_stage->angle(step, i) != 0)
                draw_needle(painter, from_frame, kind->on_stage->bounds(step, i).topLeft(),
                            kind->on_stage->angle(step, i), colour);
            const QPointF corner =
                kind->on_stage->draw(painter, from_frame.mapRect(kind->on_stage->bounds(step, i)), colour);
            if (room_for_names) draw_tag(painter, corner + QPointF{0, -15}, qt(name), faded(theme().well, 190), colour);
        }
    }
    if (view.pivot) draw_cross(painter, to_view.map(QPointF{}), 8, Qt::white);
}

QColor colour_of_name(const std::string& name) {
    // Red and green are kept for the two names that games give those colours.
    static constexpr std::array hues{265, 190, 45, 325, 25, 80};
    std::uint32_t hash = 0;
    for (const char letter : name) hash = hash * 33 + static_cast<unsigned char>(letter);
    const int hue = name.starts_with("hit") ? 0 : name.starts_with("hurt") ? 145 : hues.at(hash % hues.size());
    return QColor::fromHsv(hue, theme().dark ? 140 : 230, theme().dark ? 240 : 150);
}

}  // namespace flipsheet::ui
