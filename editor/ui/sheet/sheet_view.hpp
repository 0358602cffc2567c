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
    /// The part of the art that shows in an area of the widget.
    QRectF art_in(const QRectF& area) const;
    void paint_grid(QPainter& painter) const;
    void paint_outlines(QPainter& painter, const QRectF& area) const;
    void paint_labels(QPainter& painter, const QRectF& area) const;
    void paint_deleted(QPainter& painter) const;
    /// The picked frames or, when there are none, those of the current clip.
    void paint_selection(QPainter& painter, const QRectF& area) const;
    void paint_numbered(QPainter& painter, const QRectF& area, const std::string& id, std::size_t number,
                        bool picked) const;

    FrameTarget* target_;
    std::unique_ptr<FrameLayout> layout_;
    std::optional<std::size_t> showing_;  ///< The frame that the preview shows.
};

/// The edit that cuts the current source in a changed way.
Edit resliced(const Session& session, const std::function<void(core::Slicing&)>& change);

}  // namespace flipsheet::ui
