#pragma once

#include "ui/atlas/exporter.hpp"
#include "ui/widgets/canvas.hpp"

namespace flipsheet::ui {

/// The packed pages, side by side. Picking a frame here picks it on the sheet.
class AtlasView : public Canvas {
    Q_OBJECT
public:
    AtlasView(Session& session, const Exporter& exporter);
    /// Where a frame of the atlas is, among the pages. A diced one is in several places.
    std::vector<QRectF> rects_of(const Frame& frame) const;

protected:
    void paint(QPainter& painter, const QRect& area) override;
    Drag press(const Pointer& pointer) override;

private:
    void lay_out_pages();
    void paint_page(QPainter& painter, std::size_t index, const QRect& area) const;
    /// The picked frames or, when there are none, those of the current clip.
    void paint_selection(QPainter& painter) const;

    const Exporter* exporter_;
    std::vector<QRectF> pages_;
};

/// The view, above the lines that load the atlas, and beside the export's engine, format, place and packing options.
QWidget* atlas_page(AtlasView& view, Session& session, const Exporter& exporter);

}  // namespace flipsheet::ui
