#pragma once

#include "ui/actors/blows.hpp"
#include "ui/actors/ground.hpp"
#include "ui/look/theme.hpp"
#include "ui/model/view_options.hpp"

class QPainter;

namespace flipsheet::ui {

/// All that is on the stage, as a value that can paint any moment of it, on any thread. The view and Record share it.
class Show {
public:
    /// The first actor needs a reel.
    Show(const Actors& actors, ViewOptions view, double rate);

    const Actors& actors() const { return referee_.actors(); }
    const Ground& ground() const { return ground_; }
    const std::vector<Remark>& remarks() const { return remarks_; }
    /// What all steps of all actors cover.
    QRectF bounds() const { return bounds_; }
    /// What an actor's art covers at a time.
    QRectF body_at(std::size_t actor, Time time) const;
    /// The actors' indices, from back to front.
    std::vector<std::size_t> drawing_order() const;
    /// How long a recording lasts: the first actor's whole play or, for a loop, enough cycles for all to come round.
    Time length() const;

    /// Fills `area`. The selected actor's name stands out.
    void paint(QPainter& painter, const QRect& area, const QTransform& to_view, Time time,
               std::optional<std::size_t> selected = {}) const;

private:
    void paint_ground(QPainter& painter, const QRect& area, const QTransform& to_view, Time time) const;
    void paint_footprints(QPainter& painter, const QTransform& to_view, Time time) const;
    void paint_boxes(QPainter& painter, const QTransform& to_view, Time time) const;
    void paint_names(QPainter& painter, const QTransform& to_view, std::optional<std::size_t> selected) const;
    void paint_remarks(QPainter& painter, const QRect& area) const;

    Referee referee_;
    Ground ground_;
    ViewOptions view_;
    Theme colours_ = theme();
    QFont font_;
    std::vector<Remark> remarks_;
    QRectF bounds_;
};

}  // namespace flipsheet::ui
