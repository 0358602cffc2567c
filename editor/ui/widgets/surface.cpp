#include "ui/widgets/surface.hpp"

#include <QMouseEvent>
#include <QPainter>

namespace flipsheet::ui {
namespace {

constexpr int drag_threshold = 3;
constexpr int wheel_notch = 120;

Pointer pointer_of(const QMouseEvent& event) {
    return {event.position(), event.globalPosition().toPoint(), event.modifiers()};
}

}  // namespace

Surface::Surface(Session& session) : session_(&session) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

Drag Surface::pan_from(const Pointer& pointer) {
    return {
        .move = [this, last = pointer.at](const Pointer& now) mutable { pan(now.at - std::exchange(last, now.at)); }};
}

bool Surface::event(QEvent* event) {
    // No command may change the project under a drag.
    if (drag_ && (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::ToolTip)) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void Surface::paintEvent(QPaintEvent* event) {
    QPainter painter{this};
    paint(painter, event->rect());
    if (drag_ && drag_->paint && moved_) drag_->paint(painter, pointer_);
}

void Surface::mousePressEvent(QMouseEvent* event) {
    if (drag_) return;
    pointer_ = pointer_of(*event);
    pressed_at_ = pointer_.at;
    button_ = event->button();
    moved_ = false;
    if (button_ == Qt::RightButton) {
        right_click(pointer_);
    } else if (button_ == Qt::MiddleButton || (space_ && space_->use_for_pan())) {
        setCursor(Qt::ClosedHandCursor);
        drag_ = pan_from(pointer_);
    } else if (button_ == Qt::LeftButton) {
        session_->attempt([&] { drag_ = press(pointer_); });
    }
}

void Surface::mouseDoubleClickEvent(QMouseEvent* event) {
    // The second press may start a drag like any other. It is a double click only if it ends where it began.
    mousePressEvent(event);
    if (event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier && drag_)
        drag_->click = [this] { double_click(pointer_); };
}

void Surface::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = pointer_of(*event);
    if (!drag_) return setCursor(cursor_at(pointer_.at));
    moved_ = moved_ || (pointer_.at - pressed_at_).manhattanLength() >= drag_threshold;
    if (!moved_) return;
    if (drag_->move) session_->attempt([&] { drag_->move(pointer_); });
    if (drag_->paint) update();
}

void Surface::mouseReleaseEvent(QMouseEvent* event) {
    if (!drag_ || event->button() != button_) return;
    const Drag drag = *std::exchange(drag_, {});
    session_->attempt([&] {
        if (moved_ && drag.drop) drag.drop(pointer_of(*event));
        if (!moved_ && drag.click) drag.click();
    });
    session_->document().commit();
    end_drag();
}

void Surface::wheelEvent(QWheelEvent* event) {
    if (drag_) return;
    const QPoint turn = event->angleDelta();
    if (std::abs(turn.x()) > std::abs(turn.y()) || event->modifiers().testFlag(Qt::ShiftModifier))
        return pan({(turn.x() + turn.y()) / 2.0, 0});
    wheel_ += turn.y();
    if (const int notches = wheel_ / wheel_notch; notches != 0) zoom_by(notches, event->position());
    wheel_ %= wheel_notch;
}

void Surface::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape) return QWidget::keyPressEvent(event);
    const auto drag = std::exchange(drag_, {});
    if (!drag) return escape();
    session_->document().cancel();
    if (drag->cancel) drag->cancel();
    end_drag();
}

void Surface::end_drag() {
    setCursor(cursor_at(pointer_.at));
    drag_ended();
    update();
}

Qt::Edges edges_at(const QRectF& rect, QPointF at) {
    constexpr double reach = 4;
    if (!rect.adjusted(-reach, -reach, reach, reach).contains(at)) return {};
    // A small rectangle keeps a middle to move it by.
    const double x = std::min(reach, rect.width() / 4);
    const double y = std::min(reach, rect.height() / 4);
    Qt::Edges edges;
    edges.setFlag(Qt::LeftEdge, at.x() < rect.left() + x).setFlag(Qt::RightEdge, at.x() > rect.right() - x);
    edges.setFlag(Qt::TopEdge, at.y() < rect.top() + y).setFlag(Qt::BottomEdge, at.y() > rect.bottom() - y);
    return edges ? edges : all_edges;
}

QRectF dragged(QRectF rect, Qt::Edges edges, QPointF distance) {
    const auto part = [&](Qt::Edge edge, double length) { return edges.testFlag(edge) ? length : 0; };
    return rect
        .adjusted(part(Qt::LeftEdge, distance.x()), part(Qt::TopEdge, distance.y()), part(Qt::RightEdge, distance.x()),
                  part(Qt::BottomEdge, distance.y()))
        .normalized();
}

Qt::CursorShape cursor_for(Qt::Edges edges) {
    if (!edges) return Qt::CrossCursor;
    if (edges == all_edges) return Qt::SizeAllCursor;
    if (!edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge)) return Qt::SizeHorCursor;
    if (!edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge)) return Qt::SizeVerCursor;
    return edges.testFlag(Qt::LeftEdge) == edges.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

}  // namespace flipsheet::ui
