#pragma once

#include "ui/model/transport.hpp"

#include <flipsheet/placed.hpp>

#include <QPoint>

namespace flipsheet::ui {

/// What the artist chooses for an actor.
struct Role {
    std::string clip;
    QPoint place;  ///< Of its pivot, in the art's pixels.
    bool flip = false;
    core::Wearing wearing;
    std::string skin;
    bool operator==(const Role&) const = default;
};

/// One player on the stage. It owns all that it needs, so a copy can be drawn on another thread.
struct Actor : Role {
    QString name;
    std::shared_ptr<const Reel> reel;  ///< Null while its clip is gone.
    std::optional<Facing> facing;      ///< Of its clip, where a set or the name says.

    /// The way that it looks on the stage. Art that does not say is taken to face right.
    Facing heading() const;

    // These need a reel.
    Player player_at(Time time) const { return reel->player_at(time); }
    Placed placed(const Player& player) const { return {player, {place.x(), place.y()}, {.flip_x = flip}}; }
};

/// The first is the current clip.
using Actors = std::vector<Actor>;

/// Of length 1.
QPointF direction_of(Facing facing);

}  // namespace flipsheet::ui
