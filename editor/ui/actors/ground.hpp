// The ground under the first actor. The actors stay where they are, and it moves back at their clip's speed.
#pragma once

#include "ui/actors/actor.hpp"

namespace flipsheet::ui {

class Ground {
public:
    /// It needs a reel.
    explicit Ground(Actor walker);

    /// False for an actor that heads up or down the screen, whose ground is seen from above.
    bool from_the_side() const { return direction_.y() == 0; }
    /// The height at which the actor's feet stand on most steps.
    double level() const { return level_; }
    /// The size of its pattern along each axis. That fits a loop's travel where it can, so that the loop has no seam.
    QPointF period() const { return period_; }
    /// How far it has moved by then.
    QPointF shift_at(Time time) const;
    /// Where the events of the last seconds have left their prints by then, the latest last.
    std::vector<QPointF> footprints_at(Time time) const;

private:
    double travel_until(Time time) const;
    QPointF foot_on(const Step& step, const std::string& event) const;

    Actor walker_;
    QPointF direction_;
    double level_ = 0;
    QPointF period_;
    bool moves_ = false;
};

}  // namespace flipsheet::ui
