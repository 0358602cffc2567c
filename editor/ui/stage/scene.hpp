// Draws what a player shows, where the runtime puts it. The world's origin is the pivot.
#pragma once

#include "ui/model/transport.hpp"
#include "ui/model/view_options.hpp"

#include <flipsheet/space.hpp>

#include <QPainter>

namespace flipsheet::ui {

/// From the pixels of a step's untrimmed frame to the world.
QTransform frame_to_world(const Reel& reel, const Step& step, bool flip);
/// What all steps cover, with their shapes and the pivot.
QRectF world_bounds(const Reel& reel, bool flip);

/// With the reel's looks on. `step` is one of the reel's own, since its clip may be additive.
void draw_step(QPainter& painter, const Reel& reel, const Step& step, const QTransform& to_view, bool flip);
/// What the art of the reel's first clip covers, with its looks on.
QRectF art_bounds(const Reel& reel);
/// Draws that part of the world as large as fits, on a checker.
void draw_step_thumbnail(QPainter& painter, const Reel& reel, const Step& step, const QRectF& area, const QRectF& part);
/// The steps before and after, faint and tinted.
void draw_onion(QPainter& painter, const Reel& reel, const Player& player, const QTransform& to_view, bool flip);
/// The shapes and the pivot, as the options ask.
void draw_overlays(QPainter& painter, const Reel& reel, const Step& step, const QTransform& to_view,
                   const ViewOptions& view);
/// The same for a name in every step and clip.
QColor colour_of_name(const std::string& name);

}  // namespace flipsheet::ui
