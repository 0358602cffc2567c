#pragma once

#include "ui/widgets/surface.hpp"

#include <QTransform>

class QToolButton;

namespace flipsheet::ui {

/// A surface that shows pixel art, zoomed and panned. It fits its content until the user zooms or pans.
class Canvas : public Surface {
    Q_OBJECT
public:
    explicit Canvas(Session& session);

    /// The size of one pixel of art. From 1 up it is a whole number of device pixels.
    double scale() const { return scale_; }
    /// Where (0, 0) of the art is. It lies on a device pixel.
    QPointF origin() const;
    QTransform to_view() const { return {scale_, 0, 0, scale_, origin().x(), origin().y()}; }
    QPointF to_art(QPointF at) const { return (at - origin()) / scale_; }

    void set_zoom(double zoom, std::optional<QPointF> about = {});
    void zoom_by(int notches, QPointF about) override;
    void fit();
    /// A button that shows the zoom and offers others.
    QToolButton* make_zoom_button();

Q_SIGNALS:
    void zoomed();

protected:
    void set_content(const QRectF& content);
    void pan(QPointF distance) override;
    void drag_ended() override { refit(); }
    void resizeEvent(QResizeEvent* /*event*/) override { refit(); }
    void draw_message(QPainter& painter, const QString& text) const;

private:
    void refit();

    QRectF content_;
    QPointF origin_;
    double scale_ = 1;
    bool fitted_ = true;
};

}  // namespace flipsheet::ui
