#include "ui/sheet/frame_layout.hpp"

#include "ui/look/paint.hpp"

#include <cmath>

namespace flipsheet::ui {

FrameLayout::FrameLayout(const core::Shared<core::Source>& source, const FrameLayout* earlier)
    : source_(source), rects_(source->frames.size()) {
    indices_.reserve(rects_.size());
    for (std::size_t i = 0; i < rects_.size(); ++i) {
        const core::SourceFrame& frame = source->frames[i];
        if (!frame.available()) continue;
        indices_.emplace(frame.id, i);
        rects_[i] = qt_rect(frame.rect);
    }
    if (!source->is_sheet()) arrange();
    if (source->image) bounds_ = qt_rect(source->image->bounds());
    for (const QRectF& rect : rects_) bounds_ |= rect;
    if (earlier && source->image && source->image == earlier->source_->image && bounds_ == earlier->bounds_) {
        reduced_ = earlier->reduced_;
        reduced_for_ = earlier->reduced_for_;
    }
}

void FrameLayout::arrange() {
    std::multimap<std::pair<int, int>, std::size_t> order;
    double total = 0;
    for (const auto& [id, i] : indices_) {
        const core::SourceFrame& frame = source_->frames[i];
        order.emplace(std::pair{frame.cell.row, frame.cell.column}, i);
        total += static_cast<double>(core::area(frame.picture.size));
    }
    const double gap = std::ceil(std::sqrt(total / static_cast<double>(std::max<std::size_t>(order.size(), 1))) / 16);
    const double widest = 1.8 * std::sqrt(total);
    // With many runs, a row for each would make a tall ribbon.
    const bool row_per_run = order.empty() || order.rbegin()->first.first < 24;
    QPointF at;
    double bottom = 0;
    int row = 0;
    for (const auto& [cell, i] : order) {
        if (at.x() > 0 && ((row_per_run && cell.first != row) || at.x() > widest)) at = {0, bottom + gap};
        row = cell.first;
        const Size size = source_->frames[i].picture.size;
        rects_[i] = {at, QSizeF(std::max(size.w, 1), std::max(size.h, 1))};
        at.rx() = rects_[i].right() + gap;
        bottom = std::max(bottom, rects_[i].bottom());
    }
}

std::optional<std::size_t> FrameLayout::frame_at(QPointF at) const {
    std::optional<std::size_t> found;
    const auto area = [&](std::size_t i) { return rects_[i].width() * rects_[i].height(); };
    for (std::size_t i = 0; i < rects_.size(); ++i)
        if (rects_[i].contains(at) && (!found || area(i) <= area(*found))) found = i;
    return found;
}

std::optional<std::size_t> FrameLayout::index_of(std::string_view id) const {
    const auto found = indices_.find(id);
    return found == indices_.end() ? std::nullopt : std::optional{found->second};
}

void FrameLayout::draw_whole(QPainter& painter, const QTransform& to_view, const QRectF& area) const {
    if (source_->image) {
        const QRectF sheet = to_view.mapRect(qt_rect(source_->image->bounds()));
        draw_checker(painter, sheet);
        return draw_image(painter, *source_->image, sheet, area);
    }
    const QRectF visible = to_view.inverted().mapRect(area);
    for (std::size_t i = 0; i < rects_.size(); ++i) {
        if (!rects_[i].intersects(visible)) continue;
        draw_checker(painter, to_view.mapRect(rects_[i]));
        draw_picture(painter, source_->frames[i].picture, to_view.mapRect(rects_[i]));
    }
}

void FrameLayout::draw_art(QPainter& painter, const QTransform& to_view, const QRectF& area) const {
    const double ratio = painter.device()->devicePixelRatioF();
    const double scale = to_view.m11();
    const QSize size = (bounds_.size() * scale * ratio).toSize();
    if (scale * ratio >= 1 || size.isEmpty() || size.width() > 3000 || size.height() > 3000)
        return draw_whole(painter, to_view, area);
    if (const std::pair wanted{scale * ratio, theme().dark}; std::exchange(reduced_for_, wanted) != wanted) {
        reduced_ = QImage{size, QImage::Format_RGB32};
        reduced_.setDevicePixelRatio(ratio);
        reduced_.fill(theme().well);
        QPainter reducer{&reduced_};
        draw_whole(reducer, QTransform::fromScale(scale, scale), reduced_.rect());
    }
    painter.drawImage(to_view.map(QPointF{}), reduced_);
}

}  // namespace flipsheet::ui
