#include "ui/look/paint.hpp"

#include <cmath>

namespace flipsheet::ui {
namespace {

void draw_pixels(QPainter& painter, const core::Image& image, const QRectF& from, const QRectF& to) {
    const bool reduced = to.width() * painter.device()->devicePixelRatioF() < from.width() - 0.01;
    painter.setRenderHint(QPainter::SmoothPixmapTransform, reduced);
    painter.drawImage(to, view_of(image), from);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
}

QRectF part_of(const QRectF& whole, QSizeF size, const QRectF& part) {
    const double x = whole.width() / size.width();
    const double y = whole.height() / size.height();
    return {whole.x() + part.x() * x, whole.y() + part.y() * y, part.width() * x, part.height() * y};
}

}  // namespace

RectF float_rect(const QRectF& rect) {
    return {static_cast<float>(rect.x()), static_cast<float>(rect.y()), static_cast<float>(rect.width()),
            static_cast<float>(rect.height())};
}

Rect whole_rect(const QRectF& rect) {
    const int x = qRound(rect.left());
    const int y = qRound(rect.top());
    return {x, y, qRound(rect.right()) - x, qRound(rect.bottom()) - y};
}

QImage view_of(const core::Image& image) {
    return {static_cast<const uchar*>(static_cast<const void*>(image.row(0))), image.width(), image.height(),
            qsizetype{image.width()} * 4, QImage::Format_RGBA8888};
}

double fitting_scale(QSizeF content, QSizeF room, double pixel_ratio) {
    const double scale =
        std::min(room.width() / std::max(content.width(), 1.0), room.height() / std::max(content.height(), 1.0));
    return scale * pixel_ratio >= 1 ? std::floor(scale * pixel_ratio) / pixel_ratio : std::max(scale, 0.001);
}

void draw_checker(QPainter& painter, const QRectF& area) {
    constexpr int square = 8;
    // Wide, since filling goes a row of the tile at a time.
    static QImage tile{32 * square, 2 * square, QImage::Format_RGB32};
    static QRgb tile_colour = 0;
    if (std::exchange(tile_colour, theme().checker.rgb()) != theme().checker.rgb())
        for (int y = 0; y < tile.height(); ++y)
            for (int x = 0; x < tile.width(); ++x)
                tile.setPixelColor(x, y, (x / square + y / square) % 2 == 0 ? theme().checker : theme().checker_other);
    painter.setBrushOrigin(area.topLeft().toPoint());
    painter.fillRect(area & QRectF{painter.window()}, QBrush{tile});
}

void draw_image(QPainter& painter, const core::Image& image, const QRectF& target, const QRectF& visible) {
    const QRectF bounds = qt_rect(image.bounds());
    const QRectF from =
        QRectF{part_of(bounds, target.size(), visible.translated(-target.topLeft())).toAlignedRect()} & bounds;
    if (!from.isEmpty()) draw_pixels(painter, image, from, part_of(target, bounds.size(), from));
}

void draw_picture(QPainter& painter, const core::Picture& picture, const QRectF& target) {
    if (picture.blank() || !picture.image) return;
    draw_pixels(painter, *picture.image, qt_rect(picture.place),
                part_of(target, QSizeF(picture.size.w, picture.size.h), qt_rect(picture.art)));
}

void draw_fitted(QPainter& painter, const core::Picture& picture, const QRectF& area, Rect part) {
    if (part.empty()) return;
    const QRectF shown = qt_rect(part);
    const double scale = fitting_scale(shown.size(), area.size(), painter.device()->devicePixelRatioF());
    const QPointF corner = (area.center() - shown.center() * scale).toPoint();
    draw_picture(painter, picture, {corner, QSizeF(picture.size.w, picture.size.h) * scale});
}

void draw_thumbnail(QPainter& painter, const core::Picture& picture, const QRectF& area, Rect part) {
    draw_checker(painter, area);
    draw_fitted(painter, picture, area, part);
}

void fill_rounded(QPainter& painter, const QRectF& area, const QColor& colour, double radius) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(area, radius, radius);
    painter.setBrush(Qt::NoBrush);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void draw_outline(QPainter& painter, const QRectF& area, const QColor& colour, int width) {
    const auto [x, y, w, h] = whole_rect(area);
    painter.fillRect(x, y, w, width, colour);
    painter.fillRect(x, y + h - width, w, width, colour);
    painter.fillRect(x, y + width, width, std::max(h - 2 * width, 0), colour);
    painter.fillRect(x + w - width, y + width, width, std::max(h - 2 * width, 0), colour);
}

void draw_cross(QPainter& painter, QPointF at, int arm, const QColor& colour) {
    const QPoint centre = at.toPoint();
    for (const int halo : {1, 0}) {
        const QColor ink = halo == 1 ? QColor{0, 0, 0, 110} : colour;
        painter.fillRect(QRect{centre.x() - arm, centre.y(), 2 * arm + 1, 1}.adjusted(-halo, -halo, halo, halo), ink);
        painter.fillRect(QRect{centre.x(), centre.y() - arm, 1, 2 * arm + 1}.adjusted(-halo, -halo, halo, halo), ink);
    }
}

void draw_text(QPainter& painter, const QRectF& area, const QString& text, const QColor& colour,
               Qt::Alignment alignment) {
    painter.setPen(colour);
    painter.drawText(area, static_cast<int>(alignment) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(area.width())));
}

void draw_tag(QPainter& painter, QPointF corner, const QString& text, const QColor& fill, const QColor& ink,
              bool leftwards) {
    painter.setFont(small_font(true));
    const double width = std::max(painter.fontMetrics().horizontalAdvance(text) + 8, 15);
    const QRectF area{std::round(corner.x() - (leftwards ? width : 0)), std::round(corner.y()), width, 15};
    fill_rounded(painter, area, fill, 4);
    draw_text(painter, area, text, ink, Qt::AlignCenter);
}

}  // namespace flipsheet::ui
