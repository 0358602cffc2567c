#include "ui/actors/show.hpp"

#include "ui/look/paint.hpp"
#include "ui/marks/marks.hpp"
#include "ui/model/text.hpp"
#include "ui/stage/scene.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace flipsheet::ui {
namespace {

QTransform actor_to_view(const Actor& actor, const QTransform& to_view) {
    return QTransform::fromTranslate(actor.place.x(), actor.place.y()) * to_view;
}

QColor blended(const QColor& from, const QColor& to, float part) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), part), std::lerp(from.greenF(), to.greenF(), part),
                            std::lerp(from.blueF(), to.blueF(), part));
}

/// The nearest pixel. A half, which a loop reaches by different sums in each cycle, always goes the same way.
int steady_pixel(double at) { return static_cast<int>(std::floor(at + 0.501)); }

struct Stripe {
    int from = 0;
    int to = 0;
    bool dark = false;
};

/// Those that cover `from` to `to` of the view, when a light one starts at `origin`.
std::vector<Stripe> stripes_over(int from, int to, double origin, double width) {
    while (width < 3) width *= 2;
    std::vector<Stripe> stripes;
    for (auto i = static_cast<std::int64_t>(std::floor((from - origin) / width)); origin + i * width < to; ++i)
        stripes.push_back({steady_pixel(origin + i * width), steady_pixel(origin + (i + 1) * width), i % 2 != 0});
    return stripes;
}

}  // namespace

Show::Show(const Actors& actors, ViewOptions view, double rate)
    : referee_(actors), ground_(actors.front()), view_(std::move(view)), remarks_(judge_blows(referee_, rate)) {
    view_.pivot = false;
    for (const Actor& actor : actors) {
        bounds_ |= (actor.reel ? world_bounds(*actor.reel, actor.flip) : QRectF{-8, -8, 16, 8}).translated(actor.place);
        if (!actor.reel) remarks_.push_back({tr("the clip %1 is gone").arg(qt(actor.clip)), Remark::Tone::warning});
    }
}

QRectF Show::body_at(std::size_t actor, Time time) const {
    const Actor& one = actors()[actor];
    QRectF body;
    if (one.reel) {
        const Player player = one.player_at(time);
        const Step& step = player.step_data();
        body = frame_to_world(*one.reel, step, one.flip).mapRect(qt_rect(one.reel->pictures[step.frame].art));
    }
    return (body.isEmpty() ? QRectF{-8, -16, 16, 16} : body).translated(one.place);
}

std::vector<std::size_t> Show::drawing_order() const {
    std::vector<std::size_t> order(actors().size());
    std::iota(order.rbegin(), order.rend(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](std::size_t a, std::size_t b) { return actors()[a].place.y() < actors()[b].place.y(); });
    return order;
}

Time Show::length() const {
    const Reel& first = *actors().front().reel;
    if (first.clip().repeat != 0) return actors().front().player_at({}).length();
    if (first.clip().loop_from != 0) return first.length();
    const auto comes_round = [&](Time length) {
        const QPointF shift = ground_.shift_at(length);
        const auto in_step = [&](const Actor& actor) {
            return !actor.reel || actor.reel->clip().repeat != 0 || length % actor.reel->length() == Time::zero();
        };
        return std::abs(std::remainder(shift.x(), ground_.period().x())) < 0.1 &&
               std::abs(std::remainder(shift.y(), ground_.period().y())) < 0.1 &&
               std::all_of(actors().begin(), actors().end(), in_step);
    };
    Time longest{};
    for (const Actor& actor : actors())
        if (actor.reel) longest = std::max(longest, actor.player_at({}).length());
    const Time shortest = first.length() * ((longest - Time{1}) / first.length() + 1);
    for (Time length = shortest; length <= std::chrono::seconds{4}; length += first.length())
        if (comes_round(length)) return length;
    return shortest;
}

void Show::paint(QPainter& painter, const QRect& area, const QTransform& to_view, Time time,
                 std::optional<std::size_t> selected) const {
    paint_ground(painter, area, to_view, time);
    paint_footprints(painter, to_view, time);
    for (const std::size_t index : drawing_order()) {
        const Actor& actor = actors()[index];
        if (!actor.reel) continue;
        const Player player = actor.player_at(time);
        if (index == 0 && view_.onion)
            draw_onion(painter, *actor.reel, player, actor_to_view(actor, to_view), actor.flip);
        draw_step(painter, *actor.reel, player.step_data(), actor_to_view(actor, to_view), actor.flip);
    }
    paint_boxes(painter, to_view, time);
    if (actors().size() > 1) paint_names(painter, to_view, selected);
    paint_remarks(painter, area);
}

void Show::paint_ground(QPainter& painter, const QRect& area, const QTransform& to_view, Time time) const {
    const QColor sky =
        view_.backdrop == Backdrop::colour ? view_.colour : blended(colours_.panel, colours_.accent, 0.08F);
    const QColor ink = sky.lightness() < 128 ? Qt::white : Qt::black;
    const QColor light = blended(sky, ink, 0.09F);
    const QColor dark = blended(sky, ink, 0.04F);
    painter.fillRect(area, sky);
    if (view_.backdrop == Backdrop::picture) {
        const QRectF place =
            view_.picture.rect().translated(bounds_.center().toPoint() - view_.picture.rect().center());
        painter.drawImage(to_view.mapRect(place), view_.picture);
    }
    const QPointF origin = to_view.map(actors().front().place + ground_.shift_at(time));
    const QPointF tile = ground_.period() * to_view.m11() / 2;
    const int bottom = area.bottom() + 1;
    const std::vector<Stripe> across = stripes_over(area.left(), area.right() + 1, origin.x(), tile.x());
    if (ground_.from_the_side()) {
        const int top = qRound(to_view.map(QPointF{0, ground_.level()}).y());
        for (const Stripe& stripe : across)
            painter.fillRect(stripe.from, top, stripe.to - stripe.from, std::max(bottom - top, 0),
                             stripe.dark ? dark : light);
        return painter.fillRect(area.left(), top, area.width(), 2, blended(sky, ink, 0.22F));
    }
    // Faint, so that a background picture shows through.
    for (const Stripe& down : stripes_over(area.top(), bottom, origin.y(), tile.y()))
        for (const Stripe& stripe : across)
            if (stripe.dark == down.dark)
                painter.fillRect(stripe.from, down.from, stripe.to - stripe.from, down.to - down.from, faded(ink, 14));
}

void Show::paint_footprints(QPainter& painter, const QTransform& to_view, Time time) const {
    const int reach = std::max(qRound(body_at(0, {}).height() / 16 * to_view.m11()), 3);
    for (const QPointF print : ground_.footprints_at(time)) {
        const QPointF at = to_view.map(ground_.from_the_side() ? QPointF{print.x(), ground_.level()} : print);
        const int x = steady_pixel(at.x());
        const int y = steady_pixel(at.y());
        if (ground_.from_the_side()) {
            painter.fillRect(x - reach, y, 2 * reach, 4, colours_.warning);
            painter.fillRect(x - 1, y, 2, 9, colours_.warning);
        } else {
            fill_rounded(painter, QRect{x - reach, y - reach, 2 * reach, reach}, colours_.warning, reach / 2.0);
        }
    }
}

void Show::paint_boxes(QPainter& painter, const QTransform& to_view, Time time) const {
    ViewOptions view = view_;
    for (const std::size_t index : drawing_order()) {
        const Actor& actor = actors()[index];
        if (!actor.reel) continue;
        view.flip = actor.flip;
        draw_overlays(painter, *actor.reel, actor.player_at(time).step_data(), actor_to_view(actor, to_view), view);
    }
    if (view.hidden_marks.contains(&box_marks())) return;
    for (const Meeting& meeting : referee_.meetings_at(time)) {
        const QRectF area = qt_rect(whole_rect(to_view.mapRect(meeting.area)));
        const QColor colour = meeting.blow ? colours_.error : colours_.text;
        painter.fillRect(area, faded(colour, meeting.blow ? 110 : 50));
        if (meeting.blow) draw_outline(painter, area, colours_.text, 2);
    }
}

void Show::paint_names(QPainter& painter, const QTransform& to_view, std::optional<std::size_t> selected) const {
    const QFontMetrics metrics{small_font(true)};
    for (const std::size_t index : drawing_order()) {
        const Actor& actor = actors()[index];
        const QRectF body = body_at(index, {});
        const QPointF feet = to_view.map(QPointF{body.center().x(), body.bottom()});
        const QPointF corner = feet + QPointF{-metrics.horizontalAdvance(actor.name) / 2.0 - 4, 12};
        const bool chosen = selected == index;
        draw_tag(painter, corner, actor.name, chosen ? colours_.accent : colours_.panel,
                 chosen ? colours_.on_accent : colours_.faint);
    }
}

void Show::paint_remarks(QPainter& painter, const QRect& area) const {
    if (remarks_.empty()) return;
    constexpr int margin = 12;
    constexpr int padding = 10;
    const auto font_for = [&](const Remark& remark) {
        QFont font = font_;
        font.setBold(remark.tone == Remark::Tone::figures);
        return font;
    };
    const int room = std::max(area.width() - 2 * (margin + padding), 20);
    const int line = QFontMetrics{font_}.height() + 2;
    std::vector<QRect> places;
    QRect all;
    QPoint pen;
    for (const Remark& remark : remarks_) {
        const int width = std::min(QFontMetrics{font_for(remark)}.horizontalAdvance(remark.text) + 2, room);
        if (pen.x() + width > room) pen = {0, pen.y() + line};
        all |= places.emplace_back(area.topLeft() + QPoint{margin + padding, margin + 5} + pen, QSize{width, line});
        pen.rx() += width + (places.size() == 1 ? 3 : 10);
    }
    fill_rounded(painter, all.adjusted(-padding, -5, padding, 5), colours_.well, 6);
    const std::array inks{colours_.text, colours_.text, colours_.error, colours_.warning};
    for (std::size_t i = 0; i < places.size(); ++i) {
        painter.setFont(font_for(remarks_[i]));
        draw_text(painter, places[i], remarks_[i].text, inks.at(static_cast<std::size_t>(remarks_[i].tone)));
    }
}

}  // namespace flipsheet::ui
