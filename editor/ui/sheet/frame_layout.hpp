#pragma once

#include "core/project/project.hpp"

#include <QImage>
#include <QPainter>

namespace flipsheet::ui {

/// Where a source's frames are shown: a sheet's where they are, and loose ones side by side, a run to a row.
class FrameLayout {
public:
    /// It takes over what `earlier` has drawn, where that is the same sheet.
    FrameLayout(const core::Shared<core::Source>& source, const FrameLayout* earlier);

    const core::Source& source() const { return *source_; }
    bool is_of(const core::Shared<core::Source>& source) const { return source_.shares(source); }
    /// One for each frame; empty for those that are lost or deleted.
    const std::vector<QRectF>& rects() const { return rects_; }
    QRectF bounds() const { return bounds_; }
    /// The smallest there, since frames may overlap.
    std::optional<std::size_t> frame_at(QPointF at) const;
    std::optional<std::size_t> index_of(std::string_view id) const;

    void draw_art(QPainter& painter, const QTransform& to_view, const QRectF& area) const;

private:
    void arrange();
    void draw_whole(QPainter& painter, const QTransform& to_view, const QRectF& area) const;

    core::Shared<core::Source> source_;
    std::vector<QRectF> rects_;
    QRectF bounds_;
    std::unordered_map<std::string_view, std::size_t> indices_;
    /// All of it at the scale last asked for, when that is small, so that a view of everything is one copy.
    mutable QImage reduced_;
    mutable std::pair<double, bool> reduced_for_;  ///< Its scale, and whether the theme was dark.
};

}  // namespace flipsheet::ui
