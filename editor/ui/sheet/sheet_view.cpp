#include "ui/sheet/sheet_view.hpp"

#include "core/edits/source_edits.hpp"
#include "ui/look/paint.hpp"
#include "ui/sheet/regions.hpp"
#include "ui/widgets/controls.hpp"

namespace flipsheet::ui {
namespace {

QString label_of_frame(const core::Source& source, std::size_t index) {
    const core::SourceFrame& frame = source.frames[index];
    if (frame.renamed) return qt(frame.name);
    return source.image || frame.key.empty() ? QString::number(index) : qt(frame.key).section('/', -1);
}

}  // namespace

Edit resliced(const Session& session, const std::function<void(core::Slicing&)>& change) {
    return [source = session.selection().source, change](core::Project& project) {
        core::change_slicing(project, source, change);
    };
}

SheetView::SheetView(Session& session, FrameTarget& target) : Canvas(session), target_(&target) {
    describe(this, {"sheet", tr("Sheet"), tr("Click, Shift-click or drag to pick frames; F2 makes a clip of them")});
    follow(session, this, &SheetView::refresh);
    connect(&session.transport(), &Transport::moved, this, &SheetView::follow_playhead);
}

void SheetView::refresh() {
    const auto index = core::find_source(session().project(), session().selection().source);
    if (!index) {
        layout_.reset();
    } else if (const auto& source = session().project().sources[*index]; !layout_ || !layout_->is_of(source)) {
        const bool other = !layout_ || layout_->source().path != source->path;
        layout_ = std::make_unique<FrameLayout>(source, layout_.get());
        set_content(source->image ? qt_rect(source->image->bounds()) : layout_->bounds());
        if (other) fit();
    }
    showing_.reset();
    follow_playhead();
    update();
}

void SheetView::follow_playhead() {
    const auto& reel = session().transport().reel();
    const auto now =
        reel && layout_ ? layout_->index_of(reel->ids[session().transport().player().step_data().frame]) : std::nullopt;
    if (now == showing_) return;
    for (const auto frame : {now, std::exchange(showing_, now)})
        if (frame) update(to_view().mapRect(layout_->rects()[*frame]).toAlignedRect().adjusted(-2, -2, 2, 2));
}

void SheetView::paint(QPainter& painter, const QRect& area) {
    painter.fillRect(area, theme().well);
    if (!layout_) return draw_message(painter, tr("Drop a sheet here."));
    layout_->draw_art(painter, to_view(), area);
    const core::Source& source = layout_->source();
    const bool plain_grid = source.image && source.slicing.kind == core::Slicing::Kind::grid &&
                            source.slicing.grid.spacing == Size{} && !source.offer;
    plain_grid ? paint_grid(painter) : paint_outlines(painter, area);
    paint_labels(painter, area);
    paint_deleted(painter);
    paint_regions(painter, to_view(), source, area);
    paint_selection(painter, area);
    if (const auto paint_tool = session().use_of(&Tool::on_sheet).paint) paint_tool(*this, painter);
}

QRectF SheetView::art_in(const QRectF& area) const { return to_view().inverted().mapRect(area.adjusted(-2, -2, 2, 2)); }

void SheetView::paint_grid(QPainter& painter) const {
    const core::Source& source = layout_->source();
    const core::Grid& grid = source.slicing.grid;
    if (std::min(grid.cell.w, grid.cell.h) * scale() < 8) return;  // The lines would hide the art.
    const Size shape = core::grid_shape(grid, source.image->size());
    const Rect all = whole_rect(
        to_view().mapRect(QRectF(grid.margin.w, grid.margin.h, shape.w * grid.cell.w, shape.h * grid.cell.h)));
    const QColor line = faded(theme().text, 56);
    for (int i = 0; i <= shape.w; ++i)
        painter.fillRect(all.x + qRound(i * grid.cell.w * scale()), all.y, 1, all.h, line);
    for (int i = 0; i <= shape.h; ++i)
        painter.fillRect(all.x, all.y + qRound(i * grid.cell.h * scale()), all.w, 1, line);
}

void SheetView::paint_outlines(QPainter& painter, const QRectF& area) const {
    const QTransform view = to_view();
    const QRectF visible = art_in(area);
    for (const QRectF& rect : layout_->rects())
        if (std::max(rect.width(), rect.height()) * scale() >= 12 && rect.intersects(visible))
            draw_outline(painter, view.mapRect(rect), faded(theme().text, 80));
}

void SheetView::paint_labels(QPainter& painter, const QRectF& area) const {
    const core::Source& source = layout_->source();
    const QRectF visible = art_in(area);
    // Tight rectangles have no empty corner, so their labels wait for a closer look.
    const QSizeF least = QSizeF{44, 36} * (source.slicing.kind == core::Slicing::Kind::grid ? 1 : 1.5) / scale();
    painter.setFont(small_font());
    for (std::size_t i = 0; i < source.frames.size(); ++i) {
        const QRectF& rect = layout_->rects()[i];
        if (rect.width() < least.width() || rect.height() < least.height() || !rect.intersects(visible)) continue;
        draw_text(painter, to_view().mapRect(rect).adjusted(4, 2, -20, 0), label_of_frame(source, i), theme().faint,
                  Qt::AlignLeft | Qt::AlignTop);
    }
}

/// What a deleted cell of a grid holds is no longer a frame.
void SheetView::paint_deleted(QPainter& painter) const {
    const core::Source& source = layout_->source();
    for (const core::SourceFrame& frame : source.frames)
        if (frame.deleted && frame.state == core::SourceFrame::State::present && source.image)
            painter.fillRect(to_view().mapRect(qt_rect(frame.rect)), faded(theme().well, 200));
}

void SheetView::paint_selection(QPainter& painter, const QRectF& area) const {
    const core::Names& picked = session().selection().frames;
    for (std::size_t i = 0; i < picked.size(); ++i) paint_numbered(painter, area, picked[i], i + 1, true);
    if (!picked.empty() || !session().content()) return;
    const auto& steps = session().content()->steps;
    std::unordered_set<std::string_view> seen;
    for (std::size_t i = 0; i < steps.size(); ++i)
        if (seen.insert(steps[i].frame).second) paint_numbered(painter, area, steps[i].frame, i + 1, false);
    if (showing_) draw_outline(painter, to_view().mapRect(layout_->rects()[*showing_]), theme().text, 2);
}

void SheetView::paint_numbered(QPainter& painter, const QRectF& area, const std::string& id, std::size_t number,
                               bool picked) const {
    const auto index = layout_->index_of(id);
    const QRectF rect = index ? to_view().mapRect(layout_->rects()[*index]) : QRectF{};
    if (!rect.intersects(area)) return;
    painter.fillRect(rect, faded(theme().accent, picked ? 70 : 26));
    if (rect.width() >= 6)
        draw_outline(painter, rect, picked ? theme().accent : faded(theme().accent, 170), picked ? 2 : 1);
    if (rect.width() < 30 || rect.height() < 24) return;
    draw_tag(painter, rect.topRight() + QPointF{-3, 3}, QString::number(number),
             picked ? theme().accent : theme().selected, picked ? theme().on_accent : theme().text, true);
}

Drag SheetView::press(const Pointer& pointer) {
    return layout_ ? session().use_of(&Tool::on_sheet).press(*this, pointer) : Drag{};
}

void SheetView::double_click(const Pointer& pointer) {
    const auto index = layout_ ? layout_->frame_at(to_art(pointer.at)) : std::nullopt;
    if (!index) return;
    core::Names row;
    for (const core::SourceFrame& frame : layout_->source().frames)
        if (frame.available() && !frame.picture.blank() && frame.cell.row == layout_->source().frames[*index].cell.row)
            row.push_back(frame.id);
    session().pick_frames(row);
}

void SheetView::right_click(const Pointer& pointer) {
    const auto index = layout_ ? layout_->frame_at(to_art(pointer.at)) : std::nullopt;
    const core::Names& picked = session().selection().frames;
    if (index && std::count(picked.begin(), picked.end(), layout_->source().frames[*index].id) == 0)
        session().pick_frames({layout_->source().frames[*index].id});
}

QCursor SheetView::cursor_at(QPointF at) const {
    return layout_ ? session().use_of(&Tool::on_sheet).cursor_at(*this, at) : Qt::ArrowCursor;
}

}  // namespace flipsheet::ui
