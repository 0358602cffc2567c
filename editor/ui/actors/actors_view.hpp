#pragma once

#include "ui/actors/cast.hpp"
#include "ui/record/film.hpp"
#include "ui/stage/stage.hpp"

namespace flipsheet::ui {

/// The canvas of the Stage tab. The default tool drags actors, and the tools for a step work on the first actor.
class ActorsView : public Stage {
    Q_OBJECT
public:
    explicit ActorsView(Cast& cast);

    Cast& cast() const { return *cast_; }
    /// The time that shows: the last refresh while playing, and the playhead's own while paused.
    Time shown_time() const;
    /// What it shows now, from the start, without what is only for editing. It needs a show.
    Film film() const;

protected:
    void refresh() override;
    QTransform world_to_view(std::size_t tile) const override;
    void paint(QPainter& painter, const QRect& area) override;
    Drag press(const Pointer& pointer) override;
    void right_click(const Pointer& pointer) override;
    QCursor cursor_at(QPointF at) const override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool edits_step() const;
    std::optional<std::size_t> actor_at(QPointF at) const;
    /// How far this key moves the selected actor, when the key would otherwise move the first actor's step.
    std::optional<QPoint> nudge_for(const QKeyEvent& event) const;
    void follow_clock();

    Cast* cast_;
    Time painted_{-1};
    std::pair<std::string, std::size_t> framed_;  ///< The clip and the number of actors that the view was fitted to.
    QRectF frame_;
};

}  // namespace flipsheet::ui
