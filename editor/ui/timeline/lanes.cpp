#include "ui/timeline/lanes.hpp"

#include "ui/look/icons.hpp"
#include "ui/look/paint.hpp"
#include "ui/marks/marks.hpp"
#include "ui/stage/scene.hpp"

#include <cmath>

namespace flipsheet::ui {
namespace {

constexpr double lane_height = 18;
constexpr std::size_t lanes_with_room = 6;

std::optional<core::Bar> bar_holding(const std::vector<core::Bar>& bars, std::size_t step) {
    const auto found = std::partition_point(bars.begin(), bars.end(), [&](core::Bar bar) { return bar.last < step; });
    return found != bars.end() && found->first <= step ? std::optional{*found} : std::nullopt;
}

QString bar_label(core::Bar bar, std::size_t steps) {
    if (bar.first == 0 && bar.last + 1 == steps) return tr("whole clip");
    return bar.first == bar.last ? QString::number(bar.first + 1) : tr("%1 to %2").arg(bar.first + 1).arg(bar.last + 1);
}

}  // namespace

struct Timeline::Lanes::Resizing {
    Lanes& lanes;
    ChosenMark mark;
    Grip grip;

    void move(const Pointer& now) const {
        lanes.timeline_.scroll_towards(now.at.x());
        const std::size_t gap = lanes.timeline_.gap_at(now.at.x());
        core::Bar positions = lanes.played(grip.bar);
        if (grip.end == Qt::LeftEdge) positions.first = std::min(gap, positions.last);
        if (grip.end == Qt::RightEdge) positions.last = std::max(gap, positions.first + 1) - 1;
        const core::Bar bar = lanes.played(positions);
        Session& session = lanes.session_;
        session.document().try_out(mark.kind->phrase(tr("Change steps of %1")), bar_edit(session, mark, grip.bar, bar));
        select_mark(session, mark, core::steps_of(bar));
    }

    void cancel() const { select_mark(lanes.session_, mark, core::steps_of(grip.bar)); }
};

void Timeline::Lanes::refresh() {
    if (became(read_, {session_.document().revision(), session_.selection().clip})) {
        rows_.clear();
        for (const MarkKind* kind : session_.step() ? lane_kinds() : std::vector<const MarkKind*>{})
            for (core::LaneBars& lane : core::lanes_of(*session_.content(), kind->list.member))
                rows_.push_back({{kind, std::move(lane.lane.name)}, std::move(lane.bars)});
    }
    if (!became(chosen_, chosen_mark(session_))) return;
    const std::size_t room = std::max(shown(), std::min(rows_.size(), lanes_with_room));
    for (std::size_t row = 0; row < rows_.size(); ++row)
        if (is_chosen(rows_[row])) first_ = std::clamp(first_, std::max(row + 1, room) - room, row);
}

double Timeline::Lanes::wanted_height() const {
    return lane_height * static_cast<double>(std::min(rows_.size(), lanes_with_room));
}

std::size_t Timeline::Lanes::shown() const {
    const double room = timeline_.height() - timeline_.least_height();
    return std::min(rows_.size(), static_cast<std::size_t>(std::max(room, 0.0) / lane_height));
}

double Timeline::Lanes::height() const { return lane_height * static_cast<double>(shown()); }

void Timeline::Lanes::scroll_by(int rows) {
    first_ = static_cast<std::size_t>(std::max(static_cast<int>(first_shown()) + rows, 0));
    timeline_.update();
}

QRectF Timeline::Lanes::row_rect(std::size_t row) const {
    return {0, timeline_.cards_bottom() + 2 + lane_height * static_cast<double>(row - first_shown()),
            static_cast<double>(timeline_.width()), lane_height};
}

QRectF Timeline::Lanes::rect_of(const std::string& name) const {
    for (std::size_t row = first_shown(); row < first_shown() + shown(); ++row)
        if (rows_[row].mark.name == name) return row_rect(row);
    return {};
}

core::Bar Timeline::Lanes::played(core::Bar bar) const {
    const std::size_t one = core::play_position(*session_.content(), bar.first);
    const std::size_t other = core::play_position(*session_.content(), bar.last);
    return {std::min(one, other), std::max(one, other)};
}

QRectF Timeline::Lanes::bar_rect(std::size_t row, core::Bar bar) const {
    const core::Bar positions = played(bar);
    const double left = std::round(timeline_.card_rect(positions.first).left());
    const double right = std::round(timeline_.card_rect(positions.last).right()) - 2;
    return {left, row_rect(row).top() + 1, std::max(right - left, 1.0), lane_height - 3};
}

std::optional<std::size_t> Timeline::Lanes::row_at(QPointF at) const {
    const double below = at.y() - row_rect(first_shown()).top();
    if (!timeline_.reel() || below < 0 || below >= height()) return {};
    return first_shown() + static_cast<std::size_t>(below / lane_height);
}

std::optional<Timeline::Lanes::Grip> Timeline::Lanes::grip_at(std::size_t row, QPointF at) const {
    const Reel& reel = *timeline_.reel();
    if (at.x() < gutter) return {};
    // An end can be taken from just outside it too.
    for (const double x : {at.x(), at.x() - 5, at.x() + 5}) {
        const std::size_t position = reel.showing_at(timeline_.time_at(x));
        const auto bar = bar_holding(rows_[row].bars, reel.cycle[position].step);
        if (!bar || x > timeline_.x_of(reel.length())) continue;
        const QRectF rect = bar_rect(row, *bar);
        const double reach = std::min(8.0, rect.width() / 3);
        if (position >= reel.clip().steps.size() && at.x() > rect.right() + 5) return Grip{*bar};  // On the way back.
        if (at.x() < rect.left() + reach) return Grip{*bar, Qt::LeftEdge};
        return at.x() > rect.right() - reach ? Grip{*bar, Qt::RightEdge} : Grip{*bar};
    }
    return {};
}

bool Timeline::Lanes::is_on_end(QPointF at) const {
    const auto row = row_at(at);
    return row && grip_at(*row, at).value_or(Grip{}).end;
}

bool Timeline::Lanes::is_chosen(const Row& row) const {
    return chosen_ && chosen_->kind == row.mark.kind && chosen_->name == row.mark.name;
}

bool Timeline::Lanes::select_at(QPointF at) {
    const auto row = row_at(at);
    if (!row) return false;
    const ChosenMark mark = rows_[*row].mark;
    const auto grip = grip_at(*row, at);
    if (!grip && at.x() >= gutter) return false;
    session_.pick_frames({});
    if (grip) {
        const std::size_t step = timeline_.reel()->cycle[timeline_.reel()->showing_at(timeline_.time_at(at.x()))].step;
        session_.select_steps(core::steps_of(grip->bar), std::clamp(step, grip->bar.first, grip->bar.last));
        select_mark(session_, mark);
    } else {
        select_mark(session_, mark, core::steps_with(*session_.content(), mark.lane()));
    }
    Q_EMIT timeline_.chosen();
    return true;
}

std::optional<Drag> Timeline::Lanes::press(const Pointer& pointer) {
    const auto row = row_at(pointer.at);
    if (!row) return {};
    const Resizing resizing{*this, rows_[*row].mark, grip_at(*row, pointer.at).value_or(Grip{})};
    if (!select_at(pointer.at)) return {};
    return resizing.grip.end ? drag_of(resizing) : Drag{};
}

void Timeline::Lanes::double_click(QPointF at) {
    const auto row = row_at(at);
    if (!row) return;
    const ChosenMark mark = rows_[*row].mark;
    if (at.x() < gutter || grip_at(*row, at)) {
        Q_EMIT timeline_.marks_opened(mark.kind);
        return;
    }
    const auto card = timeline_.card_at(at);
    if (!card) return;
    const std::size_t step = timeline_.reel()->cycle[*card].step;
    core::StepSet steps = core::steps_with(*session_.content(), mark.lane());
    steps.insert(std::lower_bound(steps.begin(), steps.end(), step), step);
    session_.edit_clip(mark.kind->phrase(tr("Change steps of %1")), [&](core::ProjectClip& clip) {
        core::set_lane_steps(clip, session_.frames(), mark.lane(), steps);
    });
    select_mark(session_, mark, {step});
}

void Timeline::Lanes::paint(QPainter& painter, const QRect& area) const {
    const Reel& reel = *timeline_.reel();
    const std::size_t first = reel.showing_at(timeline_.time_at(area.left() - 2));
    const std::size_t last = reel.showing_at(timeline_.time_at(area.right() + 2));
    for (std::size_t row = first_shown(); row < first_shown() + shown(); ++row) {
        const QRectF line = row_rect(row).adjusted(0, 1, 0, -2);
        const QRectF track{QPointF{timeline_.x_of({}), line.top()},
                           QPointF{timeline_.x_of(reel.length()) - 2, line.bottom()}};
        painter.fillRect(track & area, faded(theme().raised, 90));
        std::optional<core::Bar> painted;
        for (std::size_t position = first; position <= last; ++position) {
            const auto bar = bar_holding(rows_[row].bars, reel.cycle[position].step);
            if (!bar) continue;
            if (position < reel.clip().steps.size()) {
                if (became(painted, bar)) paint_bar(painter, row, *bar);
                continue;
            }
            // The way back of a ping-pong repeats steps, so it is fainter.
            const QRectF card = timeline_.card_rect(position);
            painter.fillRect(QRectF{card.left(), line.top(), std::max(card.width() - 2, 1.0), line.height()},
                             faded(colour_of_name(rows_[row].mark.name), 90));
        }
    }
}

void Timeline::Lanes::paint_bar(QPainter& painter, std::size_t row, core::Bar bar) const {
    const QRectF whole = bar_rect(row, bar);
    const QRectF rect = whole & row_rect(row).adjusted(gutter - 8, 0, 8, 0);
    const QColor colour = colour_of_name(rows_[row].mark.name);
    if (whole.width() < 8) return painter.fillRect(rect, colour);
    const std::size_t step = session_.selection().step;
    if (is_chosen(rows_[row]) && bar.first <= step && step <= bar.last) {
        fill_rounded(painter, rect.adjusted(-1, -1, 1, 1), theme().text, 5);
        fill_rounded(painter, rect.adjusted(1, 1, -1, -1), colour, 3);
    } else {
        fill_rounded(painter, rect, colour, 4);
    }
    if (whole.width() < 24) return;
    for (const double x : {whole.left() + 3, whole.right() - 5})
        painter.fillRect(QRectF{x, rect.top() + 4, 2, rect.height() - 8}, faded(theme().on_accent, 110));
    painter.setFont(small_font(true));
    const QRectF words = rect.adjusted(10, 0, -8, 0);
    if (const QString text = bar_label(bar, session_.content()->steps.size());
        painter.fontMetrics().horizontalAdvance(text) < words.width())
        draw_text(painter, words, text, theme().on_accent);
}

void Timeline::Lanes::paint_names(QPainter& painter) const {
    for (std::size_t row = first_shown(); row < first_shown() + shown(); ++row) {
        const QRectF line = row_rect(row).adjusted(0, 1, 0, -2);
        const bool chosen = is_chosen(rows_[row]);
        painter.setOpacity(chosen ? 1 : 0.65);
        icon(rows_[row].mark.kind->in_lanes->icon).paint(&painter, {11, qRound(line.top()) + 1, 13, 13});
        painter.setOpacity(1);
        painter.setFont(small_font(chosen));
        draw_text(painter, {27, line.top(), gutter - 30, line.height()}, qt(rows_[row].mark.name),
                  chosen ? theme().text : theme().faint);
    }
    if (shown() == rows_.size() || shown() == 0) return;
    const double each = height() / static_cast<double>(rows_.size());
    const double top = row_rect(first_shown()).top() + each * static_cast<double>(first_shown());
    fill_rounded(painter, {3, top, 4, each * static_cast<double>(shown())}, theme().faint, 2);
}

}  // namespace flipsheet::ui
