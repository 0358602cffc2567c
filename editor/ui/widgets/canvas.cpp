#include "ui/widgets/canvas.hpp"

#include "ui/look/paint.hpp"
#include "ui/widgets/controls.hpp"

#include <QMenu>

#include <cmath>

namespace flipsheet::ui {
namespace {

constexpr std::array<double, 19> zooms{1 / 64.0, 1 / 32.0, 1 / 16.0, 0.125, 0.25, 0.5, 1,  2,  3, 4,
                                       5,        6,        8,        12,    16,   24,  32, 48, 64};
constexpr double fit_margin = 8;

}  // namespace

Canvas::Canvas(Session& session) : Surface(session) { setMinimumSize(120, 100); }

QPointF Canvas::origin() const { return QPointF{(origin_ * devicePixelRatioF()).toPoint()} / devicePixelRatioF(); }

void Canvas::set_zoom(double zoom, std::optional<QPointF> about) {
    const QPointF fixed = about.value_or(QRectF{rect()}.center());
    const QPointF art = (fixed - origin_) / scale_;
    const double ratio = devicePixelRatioF();
    scale_ = zoom * ratio >= 1 ? std::round(zoom * ratio) / ratio : zoom;
    origin_ = fixed - art * scale_;
    pan({});
    Q_EMIT zoomed();
}

void Canvas::zoom_by(int notches, QPointF about) {
    // Rounding to device pixels can make neighbouring zooms the same, so go on until the scale moves.
    const int direction = notches > 0 ? 1 : -1;
    for (int left = std::abs(notches), i = direction > 0 ? 0 : std::ssize(zooms) - 1;
         left > 0 && i >= 0 && i < std::ssize(zooms); i += direction) {
        const double before = scale_;
        const double zoom = zooms.at(static_cast<std::size_t>(i));
        if ((zoom - before) * direction > 1e-6) set_zoom(zoom, about);
        if (scale_ != before) --left;
    }
}

void Canvas::fit() {
    fitted_ = true;
    refit();
}

void Canvas::set_content(const QRectF& content) {
    if (std::exchange(content_, content) != content) refit();
}

void Canvas::pan(QPointF distance) {
    fitted_ = false;
    origin_ += distance;
    // Some of the content always stays in reach.
    constexpr double kept = 24;
    const QRectF shown{origin_ + content_.topLeft() * scale_, content_.size() * scale_};
    origin_ += {std::max(kept - shown.right(), 0.0) - std::max(shown.left() + kept - width(), 0.0),
                std::max(kept - shown.bottom(), 0.0) - std::max(shown.top() + kept - height(), 0.0)};
    update();
}

void Canvas::refit() {
    if (!fitted_ || dragging()) return;
    const QSizeF room = QSizeF{size()} - QSizeF{2 * fit_margin, 2 * fit_margin};
    scale_ = content_.isEmpty() ? 1 : std::min(fitting_scale(content_.size(), room, devicePixelRatioF()), 32.0);
    origin_ = QRectF{rect()}.center() - content_.center() * scale_;
    update();
    Q_EMIT zoomed();
}

void Canvas::draw_message(QPainter& painter, const QString& text) const {
    painter.setFont(font());
    painter.setPen(theme().faint);
    painter.drawText(rect().adjusted(24, 8, -24, -8), Qt::AlignCenter | Qt::TextWordWrap, text);
}

QToolButton* Canvas::make_zoom_button() {
    auto* menu = new QMenu{this};
    menu->addAction(tr("Fit"), this, &Canvas::fit);
    for (const int zoom : {1, 2, 3, 4, 6, 8, 16})
        menu->addAction(tr("%1%").arg(zoom * 100), this, [this, zoom] { set_zoom(zoom); });
    QToolButton* made =
        menu_button({"zoom", tr("Zoom"), tr("Zoom. The wheel and the keys 1 to 6 zoom too.")}, menu, "flat");
    made->setToolButtonStyle(Qt::ToolButtonTextOnly);
    made->setFixedWidth(56);
    connect(this, &Canvas::zoomed, made, [this, made] { made->setText(tr("%1%").arg(qRound(scale_ * 100))); });
    return made;
}

}  // namespace flipsheet::ui
