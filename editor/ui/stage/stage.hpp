#pragma once

#include "ui/widgets/canvas.hpp"
#include "ui/widgets/commands.hpp"

namespace flipsheet::ui {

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
    /// The box or point there, among those of the tool in use, and the edges to drag it by.
    std::optional<std::pair<ShapeRef, Qt::Edges>> shape_at(QPointF at) const;
    /// The step that each game rate shows now; one, unless rates are compared.
    std::vector<Player> players() const;

protected:
    void paint(QPainter& painter, const QRect& area) override;
    Drag press(const Pointer& pointer) override;
    QCursor cursor_at(QPointF at) const override;
    void drag_ended() override;
    void escape() override;

private:
    bool comparing() const { return kind_ == Kind::preview && session().view().compare; }
    void refresh();
    void follow_playhead();
    QTransform world_to_view(std::size_t tile) const;
    void paint_backdrop(QPainter& painter, const QRect& area) const;
    void paint_editing(QPainter& painter, const Player& player) const;

    Kind kind_;
    QRectF tile_;  ///< What one rate's picture covers, in the world.
    std::size_t columns_ = 1;
    QPointF shift_;
    std::string clip_;
    std::vector<const Step*> shown_;
};

// What a press does, by tool.
Drag press_to_move_pivot(Stage& stage, const Pointer& pointer);
Drag press_to_move_offset(Stage& stage, const Pointer& pointer);
Drag press_on_shapes(Stage& stage, const Pointer& pointer);

/// The edit that sets the pivot of the frames in the chosen scope. Nothing puts back the default.
Edit with_pivot(const Session& session, std::optional<Vec2> pivot);

/// The preview, with its switches and the game rate.
QWidget* preview_panel(Commands& commands, QWidget& window);

}  // namespace flipsheet::ui
