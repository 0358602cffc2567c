#pragma once

#include "ui/sheet/frame_layout.hpp"
#include "ui/widgets/canvas.hpp"

namespace flipsheet::ui {

/// Something that picked frames can be dragged onto. Positions are on the screen.
class FrameTarget {
public:
    virtual ~FrameTarget() = default;
    /// Shows where they would land, and returns whether they would. No position ends the showing.
    virtual bool hover_frames(std::optional<QPoint> at) = 0;
    virtual void drop_frames(const core::Names& frames, QPoint at) = 0;
};

/// The current source, with its frames.
class SheetView : public Canvas {
    Q_OBJECT
public:
    SheetView(Session& session, FrameTarget& target);

    /// Null when there is no source.
    const FrameLayout* frames() const { return layout_.get(); }
    FrameTarget& target() const { return *target_; }
    /// The edges of a picked frame, else the frame, that the frame tool would drag from here.
    std::optional<std::pair<std::size_t, Qt::Edges>> grip_at(QPointF at) const;

protected:
    void paint(QPainter& painter, const QRect& area) override;
    Drag press(const Pointer& pointer) override;
    void double_click(const Pointer& pointer) override;
    void right_click(const Pointer& pointer) override;
    QCursor cursor_at(QPointF at) const override;
    void escape() override { session().pick_frames({}); }

private:
    void refresh();
    void follow_playhead();
    void paint_cells(QPainter& painter, const QRectF& area) const;
    void paint_marks(QPainter& painter, const QRectF& area) const;

    FrameTarget* target_;
    std::unique_ptr<FrameLayout> layout_;
    std::optional<std::size_t> showing_;
};

// What a press does, by tool.
Drag press_to_select(SheetView& view, const Pointer& pointer);
Drag press_to_draw_frame(SheetView& view, const Pointer& pointer);
Drag press_to_pick_key(SheetView& view, const Pointer& pointer);

/// The edit that cuts the current source in a changed way.
Edit resliced(const Session& session, const std::function<void(core::Slicing&)>& change);

}  // namespace flipsheet::ui
