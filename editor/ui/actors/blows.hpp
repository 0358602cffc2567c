// Where actors' boxes meet, and what a game that draws at a fixed rate sees of an attack.
#pragma once

#include "ui/actors/actor.hpp"

#include <QRectF>

namespace flipsheet::ui {

/// The names of the boxes that a clip strikes with: those with "hit" or "attack" in them, or else the first that is on
/// only some steps and is not named as a body is.
std::vector<std::string> striking_boxes(const Clip& clip);

struct PlacedBox {
    QRectF rect;  ///< On the stage.
    bool strikes = false;
};
/// `striking` is the actor's `striking_boxes`.
std::vector<PlacedBox> boxes_of(const Actor& actor, const Player& player, const std::vector<std::string>& striking);

/// Where a box of one actor overlaps a box of another.
struct Meeting {
    std::size_t actor = 0;
    std::size_t other = 0;
    QRectF area;
    bool blow = false;  ///< The box of `actor` strikes, and that of `other` does not.
};

/// Finds the meetings of a cast.
class Referee {
public:
    explicit Referee(Actors actors);

    const Actors& actors() const { return actors_; }
    const std::vector<std::string>& striking(std::size_t actor) const { return striking_[actor]; }
    std::vector<Meeting> meetings_at(Time time) const;

private:
    Actors actors_;
    std::vector<std::vector<std::string>> striking_;
};

/// A stretch of the line above the stage.
struct Remark {
    enum class Tone : std::uint8_t { plain, figures, blow, warning };
    QString text;
    Tone tone = Tone::plain;
};

/// Of the first actor's first cycle: its start-up, active and recovery refreshes, who hits whom when, and what this
/// rate skips.
std::vector<Remark> judge_blows(const Referee& referee, double rate);

}  // namespace flipsheet::ui
