// Drawing that several panels share.
#pragma once

#include "core/image/picture.hpp"
#include "ui/look/theme.hpp"

#include <QPainter>

namespace flipsheet::ui {

template <class T>
QRectF qt_rect(const BasicRect<T>& rect) {
    return {static_cast<qreal>(rect.x), static_cast<qreal>(rect.y), static_cast<qreal>(rect.w),
            static_cast<qreal>(rect.h)};
}
inline QPointF qt_point(Vec2 point) { return {point.x, point.y}; }
inline Vec2 on_pixel(QPointF point) { return {qRound(point.x()), qRound(point.y())}; }
RectF float_rect(const QRectF& rect);
/// With its edges on the nearest whole pixels.
Rect whole_rect(const QRectF& rect);

/// Shares the image's pixels, so it must not outlive them.
QImage view_of(const core::Image& image);

/// The largest scale at which `content` fits `room`. When it enlarges, it does so by whole device pixels.
double fitting_scale(QSizeF content, QSizeF room, double pixel_ratio);

void draw_checker(QPainter& painter, const QRectF& area);
/// Draws the part of an image that the painter can show, with hard pixel edges unless it is reduced.
void draw_image(QPainter& painter, const core::Image& image, const QRectF& target, const QRectF& visible);
/// Draws a picture as if its untrimmed frame filled `target`.
void draw_picture(QPainter& painter, const core::Picture& picture, const QRectF& target);
/// Draws `part` of a picture's frame as large as fits.
void draw_fitted(QPainter& painter, const core::Picture& picture, const QRectF& area, Rect part);
/// The same on a checker.
void draw_thumbnail(QPainter& painter, const core::Picture& picture, const QRectF& area, Rect part);

void fill_rounded(QPainter& painter, const QRectF& area, const QColor& colour, double radius = 5);
/// A line just inside `area`.
void draw_outline(QPainter& painter, const QRectF& area, const QColor& colour, int width = 1);
/// With a dark halo, so that it shows on any art.
void draw_cross(QPainter& painter, QPointF at, int arm, const QColor& colour);
/// Cut short, with an ellipsis, where it does not fit.
void draw_text(QPainter& painter, const QRectF& area, const QString& text, const QColor& colour,
               Qt::Alignment alignment = Qt::AlignLeft | Qt::AlignVCenter);
/// A small filled label, whose top edge is at `corner` and which extends from it to one side.
void draw_tag(QPainter& painter, QPointF corner, const QString& text, const QColor& fill, const QColor& ink,
              bool leftwards = false);

}  // namespace flipsheet::ui
