#include "ui/sheet/sheet_view.hpp"

#include "core/edits/source_edits.hpp"
#include "ui/look/paint.hpp"
#include "ui/widgets/controls.hpp"

namespace flipsheet::ui {

Edit resliced(const Session& session, const std::function<void(core::Slicing&)>& change) {
    return [source = session.selection().source, change](core::Project& project) {
        core::Slicing slicing = project.sources[core::source_index(project, source)]->slicing;
        change(slicing);
        core::reslice(project, source, slicing);
    };
}

SheetView::SheetView(Session& session, FrameTarget& target) : Canvas(session), target_(&target) {
    describe(this, {"sheet", tr("Sheet"), tr("Click, Shift-click or drag to pick frames; F2 makes a clip of them")});
    follow(session, this, [this] { refresh(); });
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
    paint_cells(painter, area);
    paint_marks(painter, area);
}

void SheetView::paint_cells(QPainter& painter, const QRectF& area) const {
    const QTransform view = to_view();
    const QRectF visible = view.inverted().mapRect(area.adjusted(-2, -2, 2, 2));
    const QColor line = faded(theme().text, 56);
    const core::Source& source = layout_->source();
    if (source.image && source.slicing.kind == core::Slicing::Kind::grid && source.slicing.grid.spacing == Size{} &&
        !source.offer) {
        const core::Grid& grid = source.slicing.grid;
        const Size shape = core::grid_shape(grid, source.image->size());
        const Rect all = whole_rect(
            view.mapRect(QRectF(grid.margin.w, grid.margin.h, shape.w * grid.cell.w, shape.h * grid.cell.h)));
        if (std::min(grid.cell.w, grid.cell.h) * scale() < 8) return;  // The lines would hide the art.
        for (int i = 0; i <= shape.w; ++i)
            painter.fillRect(all.x + qRound(i * grid.cell.w * scale()), all.y, 1, all.h, line);
        for (int i = 0; i <= shape.h; ++i)
            painter.fillRect(all.x, all.y + qRound(i * grid.cell.h * scale()), all.w, 1, line);
    } else {
        for (const QRectF& rect : layout_->rects())
            if (std::max(rect.width(), rect.height()) * scale() >= 12 && rect.intersects(visible))
                draw_outline(painter, view.mapRect(rect), faded(theme().text, 80));
    }
    painter.setFont(small_font());
    // Tight rectangles have no empty corner, so their labels wait for a closer look.
    const double room = source.slicing.kind == core::Slicing::Kind::grid ? 1 : 1.5;
    for (std::size_t i = 0; i < source.frames.size(); ++i) {
        const QRectF& rect = layout_->rects()[i];
        if (rect.width() * scale() < 44 * room || rect.height() * scale() < 36 * room || !rect.intersects(visible))
            continue;
        const core::SourceFrame& frame = source.frames[i];
        const QString name = frame.renamed                       ? qt(frame.name)
                             : source.image || frame.key.empty() ? QString::number(i)
                                                                 : qt(frame.key).section('/', -1);
        draw_text(painter, view.mapRect(rect).adjusted(4, 2, -20, 0), name, theme().faint,
                  Qt::AlignLeft | Qt::AlignTop);
    }
    // What a deleted cell of a grid holds is no longer a frame.
    for (const core::SourceFrame& frame : source.frames)
        if (frame.deleted && frame.state == core::SourceFrame::State::present && source.image)
            painter.fillRect(view.mapRect(qt_rect(frame.rect)), faded(theme().well, 200));
}

void SheetView::paint_marks(QPainter& painter, const QRectF& area) const {
    const core::Names& picked = session().selection().frames;
    const auto mark = [&](const std::string& id, std::size_t number, bool strong) {
        const auto index = layout_->index_of(id);
        const QRectF rect = index ? to_view().mapRect(layout_->rects()[*index]) : QRectF{};
        if (!rect.intersects(area)) return;
        painter.fillRect(rect, faded(theme().accent, strong ? 70 : 26));
        if (rect.width() >= 6)
            draw_outline(painter, rect, strong ? theme().accent : faded(theme().accent, 170), strong ? 2 : 1);
        if (rect.width() >= 30 && rect.height() >= 24)
            draw_tag(painter, rect.topRight() + QPointF{-3, 3}, QString::number(number),
                     strong ? theme().accent : theme().selected, strong ? theme().on_accent : theme().text, true);
    };
    for (std::size_t i = 0; i < picked.size(); ++i) mark(picked[i], i + 1, true);
    if (!picked.empty() || !session().content()) return;
    const auto& steps = session().content()->steps;
    std::unordered_set<std::string_view> seen;
    for (std::size_t i = 0; i < steps.size(); ++i)
        if (seen.insert(steps[i].frame).second) mark(steps[i].frame, i + 1, false);
    if (showing_) draw_outline(painter, to_view().mapRect(layout_->rects()[*showing_]), theme().text, 2);
}

std::optional<std::pair<std::size_t, Qt::Edges>> SheetView::grip_at(QPointF at) const {
    for (const std::string& id : session().selection().frames)
        if (const auto index = layout_->index_of(id))
            if (const Qt::Edges edges = edges_at(to_view().mapRect(layout_->rects()[*index]), at))
                return std::pair{*index, edges};
    const auto index = layout_->frame_at(to_art(at));
    return index ? std::optional{std::pair{*index, all_edges}} : std::nullopt;
}

Drag SheetView::press(const Pointer& pointer) {
    if (!layout_) return {};
    switch (session().view().tool) {
        case Tool::frame: return press_to_draw_frame(*this, pointer);
        case Tool::key: return press_to_pick_key(*this, pointer);
        default: return press_to_select(*this, pointer);
    }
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
    if (session().view().tool == Tool::key) return Qt::CrossCursor;
    if (!layout_ || session().view().tool != Tool::frame) return Qt::ArrowCursor;
    const auto grip = grip_at(at);
    return cursor_for(grip ? grip->second : Qt::Edges{});
}

}  // namespace flipsheet::ui
