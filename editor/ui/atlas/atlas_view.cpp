#include "ui/atlas/atlas_view.hpp"

#include "ui/look/paint.hpp"
#include "ui/widgets/controls.hpp"

#include "runtime/atlas/atlas_json.hpp"

namespace flipsheet::ui {

AtlasView::AtlasView(Session& session, const Exporter& exporter) : Canvas(session), exporter_(&exporter) {
    describe(this,
             {"atlas_view", tr("Packed atlas"), tr("The pages as they will be exported. Click a frame to pick it.")});
    follow(session, this, [this] { update(); });
    connect(&exporter, &Exporter::packed, this, &AtlasView::lay_out_pages);
}

void AtlasView::lay_out_pages() {
    pages_.clear();
    QRectF all;
    if (const auto& atlas = exporter_->atlas()) {
        for (const Page& page : atlas->compiled.data.pages) {
            const double left = pages_.empty() ? 0 : std::ceil(all.right() + pages_[0].width() / 16);
            all |= pages_.emplace_back(left, 0, page.size.w, page.size.h);
        }
    }
    set_content(all.adjusted(0, -all.height() / 14, 0, 0));  // With room for their captions.
    update();
}

std::vector<QRectF> AtlasView::rects_of(const Frame& frame) const {
    std::vector<QRectF> rects;
    for_each_stored(
        frame, [&](std::size_t page, Rect rect) { rects.push_back(qt_rect(rect).translated(pages_[page].topLeft())); });
    return rects;
}

void AtlasView::paint(QPainter& painter, const QRect& area) {
    painter.fillRect(area, theme().well);
    const auto& atlas = exporter_->atlas();
    if (!atlas) return draw_message(painter, exporter_->problem().isEmpty() ? tr("Packing…") : exporter_->problem());
    painter.setFont(small_font());
    for (std::size_t i = 0; i < pages_.size(); ++i) paint_page(painter, i, area);
    paint_selection(painter);
}

void AtlasView::paint_page(QPainter& painter, std::size_t index, const QRect& area) const {
    const QRectF page = to_view().mapRect(pages_[index]);
    if (!page.adjusted(0, -20, 200, 0).intersects(area)) return;
    const core::Pages& packed = *exporter_->atlas()->pages;
    const core::Image& image = *packed.images()[index];
    draw_checker(painter, page);
    draw_image(painter, image, page, area);
    const auto percent = static_cast<int>(100 * packed.fullness(index));
    const QString caption = tr("Page %1 · %2 · %3% full").arg(index).arg(size_label(image.size())).arg(percent);
    draw_text(painter, {page.left(), page.top() - 18, pages_.size() > 1 ? page.width() : 300, 16}, caption,
              theme().faint);
}

void AtlasView::paint_selection(QPainter& painter) const {
    const auto& atlas = exporter_->atlas();
    const core::Names& picked = session().selection().frames;
    std::unordered_set<std::string_view> marked(picked.begin(), picked.end());
    if (const auto& reel = session().transport().reel(); reel && picked.empty())
        for (const Step& step : reel->clip().steps) marked.insert(reel->ids[step.frame]);
    for (std::size_t i = 0; i < atlas->compiled.ids.size(); ++i) {
        if (atlas->compiled.ids[i].empty() || !marked.contains(atlas->compiled.ids[i])) continue;
        for (const QRectF& stored : rects_of(atlas->compiled.data.frames[i])) {
            const QRectF rect = to_view().mapRect(stored);
            if (!picked.empty()) painter.fillRect(rect, faded(theme().accent, 50));
            draw_outline(painter, rect, theme().accent, picked.empty() ? 1 : 2);
        }
    }
}

Drag AtlasView::press(const Pointer& pointer) {
    core::Names frames = pointer.keys == Qt::NoModifier ? core::Names{} : session().selection().frames;
    const auto atlas = exporter_->atlas();
    for (std::size_t i = 0; atlas && i < atlas->compiled.ids.size(); ++i) {
        const std::string& id = atlas->compiled.ids[i];
        for (const QRectF& rect : rects_of(atlas->compiled.data.frames[i]))
            if (!id.empty() && rect.contains(to_art(pointer.at)) && std::count(frames.begin(), frames.end(), id) == 0)
                frames.push_back(id);
    }
    session().pick_frames(frames);
    return {};
}

}  // namespace flipsheet::ui
