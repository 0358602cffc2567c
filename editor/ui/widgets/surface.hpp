#pragma once

#include "ui/model/session.hpp"
#include "ui/widgets/space_key.hpp"

#include <QWidget>

namespace flipsheet::ui {

struct Pointer {
    QPointF at;  ///< In the widget.
    QPoint global;
    Qt::KeyboardModifiers keys;
};

/// What a press goes on to do. Any part may be left out. Trials that it makes become one undo step when it ends.
struct Drag {
    std::function<void(const Pointer&)> move;
    std::function<void(const Pointer&)> drop;
    Action click;   ///< In place of `drop`, when the pointer has not moved.
    Action cancel;  ///< On Escape.
    std::function<void(QPainter&, const Pointer&)> paint;
};

/// The drag of an object whose methods are named like those parts. It may have any of them.
template <class Gesture>
Drag drag_of(Gesture gesture) {
    const auto kept = std::make_shared<Gesture>(std::move(gesture));
    Drag drag;
    if constexpr (requires { &Gesture::move; }) drag.move = std::bind_front(&Gesture::move, kept);
    if constexpr (requires { &Gesture::drop; }) drag.drop = std::bind_front(&Gesture::drop, kept);
    if constexpr (requires { &Gesture::click; }) drag.click = std::bind_front(&Gesture::click, kept);
    if constexpr (requires { &Gesture::cancel; }) drag.cancel = std::bind_front(&Gesture::cancel, kept);
    if constexpr (requires { &Gesture::paint; }) drag.paint = std::bind_front(&Gesture::paint, kept);
    return drag;
}

/// A widget that paints itself and takes drags. Space or the middle button turns a drag into a pan.
class Surface : public QWidget {
    Q_OBJECT
public:
    explicit Surface(Session& session);
    Session& session() const { return *session_; }
    bool dragging() const { return drag_.has_value(); }
    void pan_with(SpaceKey& space) { space_ = &space; }
    /// The drag that pans.
    Drag pan_from(const Pointer& pointer);

protected:
    virtual void paint(QPainter& painter, const QRect& area) = 0;
    virtual Drag press(const Pointer& pointer) = 0;
    virtual void double_click(const Pointer& /*pointer*/) {}
    /// Selects what the context menu is to be about.
    virtual void right_click(const Pointer& /*pointer*/) {}
    virtual QCursor cursor_at(QPointF /*at*/) const { return Qt::ArrowCursor; }
    virtual void pan(QPointF distance) = 0;
    virtual void zoom_by(int notches, QPointF about) = 0;
    virtual void drag_ended() {}
    /// Escape, when there is no drag to cancel.
    virtual void escape() {}

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void end_drag();

    Session* session_;
    SpaceKey* space_ = nullptr;
    std::optional<Drag> drag_;
    Qt::MouseButton button_ = Qt::NoButton;
    QPointF pressed_at_;
    Pointer pointer_;
    bool moved_ = false;
    int wheel_ = 0;  ///< What has been turned of the next notch.
};

// Dragging a rectangle by its edges or, with all four, as a whole.
Qt::Edges edges_at(const QRectF& rect, QPointF at);
QRectF dragged(QRectF rect, Qt::Edges edges, QPointF distance);
Qt::CursorShape cursor_for(Qt::Edges edges);
inline constexpr Qt::Edges all_edges = Qt::LeftEdge | Qt::TopEdge | Qt::RightEdge | Qt::BottomEdge;

}  // namespace flipsheet::ui
