// The timeline's geometry and gestures.
#include "ui/timeline/timeline.hpp"

#include "ui/marks/marks.hpp"
#include "ui/stage/scene.hpp"
#include "ui/timeline/lanes.hpp"
#include "ui/widgets/controls.hpp"

#include <QApplication>

#include <cmath>

namespace flipsheet::ui {

Timeline::Timeline(Session& session) : Surface(session), lanes_(std::make_unique<Lanes>(*this)) {
    describe(this, {"timeline", tr("Timeline"),
                    tr("Drag a step to reorder, its right edge to change its hold, either end of a bar to change its "
                       "steps, or the ruler to scrub")});
    follow(session, this, &Timeline::refresh);
    connect(&session.transport(), &Transport::moved, this, &Timeline::follow_playhead);
    connect(&session.document(), &Document::state_changed, this, &Timeline::make_room);
}

Timeline::~Timeline() = default;

Time Timeline::time_at(double x) const {
    return to_time(std::chrono::duration<double, std::milli>{(x - gutter + scroll_) / zoom_});
}

double Timeline::rows_height() const {
    return row_height * static_cast<double>(row_kinds().size() + session().shown_rates().size());
}

double Timeline::cards_bottom() const { return rows_top() - lanes_->height(); }

QRectF Timeline::mark_row(std::size_t index) const {
    return {0, rows_top() + row_height * static_cast<double>(index), static_cast<double>(width()), row_height};
}

QRectF Timeline::lane_rect(const std::string& name) const { return lanes_->rect_of(name); }

QRectF Timeline::card_rect(std::size_t position) const {
    const core::Showing& showing = reel()->cycle[position];
    return {QPointF{x_of(showing.start), ruler_height}, QPointF{x_of(showing.end), cards_bottom()}};
}

QRectF Timeline::rate_row(std::size_t index) const {
    return mark_row(row_kinds().size() + index).adjusted(0, 0, 0, -3);
}

void Timeline::make_room() {
    // The canvas must not shrink under the drag that draws a new box.
    const bool drawing = QApplication::mouseButtons() != Qt::NoButton && clip_ == session().selection().clip;
    if (!drawing) setMinimumHeight(static_cast<int>(least_height() + lanes_->wanted_height()));
}

void Timeline::refresh() {
    lanes_->refresh();
    make_room();
    if (became(measured_, session().transport().reel()))
        dressed_art_ = reel() && !reel()->atlas.slots().empty() ? art_bounds(*reel()) : QRectF{};
    update();
    if (!reel() || dragging()) return;
    if (became(clip_, reel()->clip().name)) fitted_ = true;
    if (fitted_) {
        // The whole clip, unless its steps would be too narrow to take hold of, or absurdly wide.
        const double length = core::milliseconds(reel()->length());
        const auto count = static_cast<double>(reel()->cycle.size());
        zoom_ = std::clamp((width() - gutter - 14) / length, 30 * count / length, 220 * count / length);
    }
    pan({});
    if (became(step_, session().selection().step)) reveal(session().transport().playhead());
}

void Timeline::reveal(Time time) {
    if (const double x = x_of(time); !dragging() && (x < gutter || x > width())) pan({gutter + 40 - x, 0});
}

void Timeline::follow_playhead() {
    if (!reel()) return;
    const Time time = session().transport().playhead();
    if (fitted_) reveal(time);
    const int x = qRound(x_of(time));
    if (x == playhead_) return;
    for (const int old_or_new : {x, std::exchange(playhead_, x)}) update(old_or_new - 5, 0, 11, height());
}

void Timeline::pan(QPointF distance) {
    const double length = reel() ? core::milliseconds(reel()->length()) * zoom_ : 0;
    scroll_ = std::clamp(scroll_ - distance.x(), 0.0, std::max(length + gutter + 14 - width(), 0.0));
    update();
}

void Timeline::zoom_by(int notches, QPointF about) {
    if (!reel()) return;
    if (about.x() < gutter && lanes_->contains(about)) return lanes_->scroll_by(-notches);
    const Time fixed = time_at(about.x());
    const double whole = (width() - gutter - 14) / core::milliseconds(reel()->length());
    zoom_ = std::clamp(zoom_ * std::pow(1.25, notches), std::min(whole / 2, zoom_), std::max(50.0, zoom_));
    fitted_ = false;
    pan({about.x() - x_of(fixed), 0});
}

void Timeline::drag_ended() {
    gap_.reset();
    refresh();
}

std::optional<std::size_t> Timeline::card_at(QPointF at) const {
    if (!reel() || at.x() < gutter) return {};
    const std::size_t position = reel()->showing_at(time_at(at.x()));
    QRectF with_lanes = card_rect(position);
    with_lanes.setBottom(rate_row(0).top());
    return with_lanes.contains(at) ? std::optional{position} : std::nullopt;
}

std::optional<std::size_t> Timeline::edge_at(QPointF at) const {
    if (lanes_->contains(at)) return {};
    const auto position = card_at(at - QPointF{5, 0});
    return position && std::abs(card_rect(*position).right() - at.x()) <= 5 ? position : std::nullopt;
}

std::size_t Timeline::gap_at(double x) const {
    const std::size_t position = reel()->showing_at(time_at(x));
    return std::min(position + (x > card_rect(position).center().x() ? 1 : 0), session().content()->steps.size());
}

std::size_t Timeline::authored_gap(std::size_t gap) const {
    return session().content()->reversed() ? session().content()->steps.size() - gap : gap;
}

bool Timeline::hover_frames(std::optional<QPoint> at) {
    const bool over = at && rect().contains(mapFromGlobal(*at));
    gap_ = over && reel() ? std::optional{gap_at(mapFromGlobal(*at).x())} : std::nullopt;
    update();
    return over;
}

void Timeline::drop_frames(const core::Names& frames, QPoint at) {
    if (!reel())
        return session().edit(tr("Make clip"),
                              [&](core::Project& project) { core::make_clip(project, "clip", frames); });
    std::vector<core::ProjectStep> steps;
    for (const std::string& frame : frames) steps.push_back({{}, frame});
    if (session().content()->reversed()) std::reverse(steps.begin(), steps.end());
    core::StepSet added;
    const std::size_t position = authored_gap(gap_at(mapFromGlobal(at).x()));
    session().edit_clip(tr("Insert frames"),
                        [&](core::ProjectClip& clip) { added = core::insert_steps(clip, position, steps); });
    session().pick_frames({});
    session().select_steps(added);
}

Drag Timeline::drag_edge(std::size_t position) {
    const core::Showing showing = reel()->cycle[position];
    if (const auto& steps = session().selection().steps; std::count(steps.begin(), steps.end(), showing.step) == 0)
        session().select_steps({showing.step});
    return {.move = std::bind_front(&Timeline::hold_until, this, showing)};
}

void Timeline::hold_until(const core::Showing& showing, const Pointer& now) {
    // To whole frames of the clip or, with Alt, to whole refreshes of the game.
    const bool fine = now.keys.testFlag(Qt::AltModifier);
    const double frame = core::milliseconds(step_time(session().content()->frame_time));
    const double unit = fine ? 1000 / session().transport().game_rate() : frame;
    const double count = std::max(std::round(core::milliseconds(time_at(now.at.x()) - showing.start) / unit), 1.0);
    const TimeSpec in_ms{std::round(count * unit * 1e6) / 1e6, TimeSpec::Unit::ms};
    const TimeSpec hold = fine ? in_ms : TimeSpec{count, TimeSpec::Unit::times};
    session().document().try_out(tr("Hold"), session().on_steps([&](core::ProjectStep& step) { step.hold = hold; }));
}

Drag Timeline::drag_steps(std::size_t position, const Pointer& pointer) {
    const std::size_t step = reel()->cycle[position].step;
    core::StepSet steps = session().selection().steps;
    const std::size_t anchor = session().selection().step;
    if (pointer.keys.testFlag(Qt::ShiftModifier)) {
        steps.clear();
        for (std::size_t i = std::min(anchor, step); i <= std::max(anchor, step); ++i) steps.push_back(i);
        session().select_steps(steps, anchor);
        return {};
    }
    if (pointer.keys.testFlag(Qt::ControlModifier)) {
        if (std::erase(steps, step) == 0) steps.push_back(step);
        session().select_steps(steps, step);
        return {};
    }
    session().pick_frames({});
    if (session().selection().shape) session().select_shape({});
    session().select_steps(std::count(steps.begin(), steps.end(), step) > 0 ? steps : core::StepSet{step}, step);
    return {
        .move = std::bind_front(&Timeline::carry_steps, this),
        .drop = std::bind_front(&Timeline::drop_steps, this),
        .click = [this, step] { session().select_steps({step}); },
    };
}

void Timeline::scroll_towards(double x) { pan({std::max(gutter - x, 0.0) - std::max(x - width() + 8, 0.0), 0}); }

void Timeline::carry_steps(const Pointer& now) {
    scroll_towards(now.at.x());
    gap_ = gap_at(now.at.x());
}

void Timeline::drop_steps(const Pointer& now) {
    core::StepSet moved;
    const std::size_t gap = authored_gap(gap_at(now.at.x()));
    session().edit_clip(tr("Reorder steps"), [&](core::ProjectClip& clip) {
        moved = core::move_steps(clip, session().selection().steps, gap);
    });
    session().select_steps(moved);
}

Drag Timeline::press(const Pointer& pointer) {
    if (!session().step() || !reel()) return {};
    if (auto drag = lanes_->press(pointer)) return *std::move(drag);
    if (const auto edge = edge_at(pointer.at)) return drag_edge(*edge);
    if (const auto card = card_at(pointer.at)) {
        Drag drag = drag_steps(*card, pointer);
        Q_EMIT chosen();
        return drag;
    }
    if (pointer.at.x() < gutter) {
        const auto rates = session().shown_rates();
        for (std::size_t i = 0; i < rates.size(); ++i)
            if (rate_row(i).contains(pointer.at)) session().transport().set_game_rate(rates[i]);
        return {};
    }
    const auto scrub = [this](const Pointer& now) { session().scrub(time_at(now.at.x())); };
    const Time before = session().transport().playhead();
    scrub(pointer);
    return {.move = scrub, .cancel = [this, before] { session().scrub(before); }};
}

void Timeline::double_click(const Pointer& pointer) {
    if (lanes_->contains(pointer.at)) return lanes_->double_click(pointer.at);
    if (!card_at(pointer.at)) return;
    if (pointer.at.y() < cards_bottom()) {
        Q_EMIT step_opened();
        return;
    }
    for (std::size_t row = 0; row < row_kinds().size(); ++row)
        if (mark_row(row).contains(pointer.at)) Q_EMIT marks_opened(row_kinds()[row]);
}

void Timeline::right_click(const Pointer& pointer) {
    if (lanes_->select_at(pointer.at)) return;
    session().select_shape({});
    const auto card = card_at(pointer.at);
    const core::StepSet& steps = session().selection().steps;
    if (card && std::count(steps.begin(), steps.end(), reel()->cycle[*card].step) == 0)
        session().select_steps({reel()->cycle[*card].step});
}

QCursor Timeline::cursor_at(QPointF at) const {
    if (lanes_->is_on_end(at)) return Qt::SizeHorCursor;
    return edge_at(at) ? Qt::SplitHCursor : Qt::ArrowCursor;
}

void Timeline::escape() { session().select_shape({}); }

}  // namespace flipsheet::ui
