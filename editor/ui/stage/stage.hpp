#pragma once

#include "ui/widgets/canvas.hpp"
#include "ui/widgets/commands.hpp"

namespace flipsheet::ui {

/// A shape, and the edges to drag it by.
struct ShapeGrip {
    ShapeRef shape;
    Qt::Edges edges;
};

/// Shows the current clip as a game would, and takes the tools that work on a step.
class Stage : public Canvas {
    Q_OBJECT
public:
    /// The preview can compare rates. The step view shows the frame's edges, and leaves room round them.
    enum class Kind : std::uint8_t { preview, step };
    Stage(Session& session, Kind kind);

    /// From the pixels of the current step's frame to the widget.
    QTransform frame_to_view() const;
    /// Moves the pivot's place in the world until the drag ends, so that the art stays still under it.
    void hold_art(QPointF shift) { shift_ = shift; }
    /// The shape there. A tool that draws shapes of one kind takes hold of `only` those, and of an unselected one only
    /// by its edges, since a hit box often starts within the body's.
    std::optional<ShapeGrip> grip_at(QPointF at, const MarkKind* only = nullptr) const;
    /// A tool calls this before it changes the step. It pauses, and refuses a clip that only mirrors another.
    void start_editing();
    /// Lets go of the selected shape, and pans.
    Drag press_on_nothing(const Pointer& pointer);
    /// One for each compared rate or each facing, where those show side by side, and else just one.
    std::vector<Player> players() const;

protected:
    void paint(QPainter& painter, const QRect& area) override;
    Drag press(const Pointer& pointer) override;
    QCursor cursor_at(QPointF at) const override;
    void drag_ended() override;
    void escape() override;
    virtual void refresh();
    virtual QTransform world_to_view(std::size_t tile) const;
    void paint_editing(QPainter& painter, const Player& player) const;

private:
    bool comparing() const { return kind_ == Kind::preview && session().view().compare; }
    bool tiled() const { return comparing() || !facings_.empty(); }
    void load_facings();
    /// One that each of them fits in, once it has been shifted.
    QRectF tile_of_facings();
    /// Chooses the number of columns that shows this many tiles largest, and returns what they cover.
    QSizeF arrange_tiles(std::size_t count);
    void follow_playhead();
    void paint_backdrop(QPainter& painter, const QRect& area) const;
    void paint_rate(QPainter& painter, QPointF corner, double rate) const;
    void paint_facing(QPainter& painter, QPointF corner, const std::string& clip) const;
    void paint_handles(QPainter& painter, ShapeRef shape) const;
    /// In the widget.
    QRectF bounds_of(ShapeRef shape) const;

    Kind kind_;
    QRectF tile_;  ///< What one rate's or facing's picture covers, in the world.
    std::size_t columns_ = 1;
    std::vector<std::shared_ptr<const Reel>> facings_;      ///< Empty unless all are shown.
    std::pair<std::uint64_t, core::Names> facings_loaded_;  ///< The reel revision, and their names.
    std::vector<QPoint> facing_shifts_;
    QPointF shift_;
    std::string clip_;
    std::vector<const Step*> shown_;  ///< As last painted, so that a tick that changes no step paints nothing.
};

/// The edit that gives the current step's frame this pivot, and the other frames of the chosen scope with it. No pivot
/// puts back the default.
Edit pivot_edit(const Session& session, std::optional<Vec2> pivot);

/// The preview's stage, with its switches and the game rate.
QWidget* preview_panel(Commands& commands, Stage& stage);

}  // namespace flipsheet::ui
