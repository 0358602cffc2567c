#include "ui/look/icons.hpp"
#include "ui/look/paint.hpp"
#include "ui/marks/marks.hpp"
#include "ui/stage/scene.hpp"
#include "ui/timeline/lanes.hpp"

#include <cmath>

namespace flipsheet::ui {

void Timeline::paint(QPainter& painter, const QRect& area) {
    painter.fillRect(area, theme().panel);
    if (!reel())
        return draw_text(painter, rect(), tr("Drag frames here from the sheet to make a clip."), theme().faint,
                         Qt::AlignCenter);
    paint_ruler(painter, area);
    // A mark's name may reach past its own step.
    const std::size_t first = reel()->showing_at(time_at(area.left() - 200));
    const std::size_t last = reel()->showing_at(time_at(area.right() + 8));
    for (std::size_t position = first; position <= last; ++position) {
        if (card_rect(position).right() >= area.left()) paint_card(painter, position);
        for (std::size_t row = 0; row < row_kinds().size(); ++row) paint_marks(painter, row, position);
    }
    lanes_->paint(painter, area);
    const auto rates = session().shown_rates();
    for (std::size_t i = 0; i < rates.size(); ++i) paint_rate(painter, rate_row(i), rates[i], area);
    if (gap_) {
        const double x = *gap_ < reel()->cycle.size() ? card_rect(*gap_).left() : x_of(reel()->length());
        painter.fillRect(QRectF{x - 2, ruler_height - 3, 3, cards_bottom() - ruler_height + 6}, theme().accent);
    }
    if (area.left() < gutter) paint_gutter(painter);
    playhead_ = qRound(x_of(session().transport().playhead()));
    if (playhead_ < gutter) return;
    painter.fillRect(playhead_ - 1, 2, 2, height() - 6, theme().text);
    fill_rounded(painter, QRectF(playhead_ - 4, 1, 8, 8), theme().text, 3);
}

void Timeline::paint_ruler(QPainter& painter, const QRectF& area) const {
    // The shortest of 1, 2, 5, 10, 20... milliseconds that leaves room for a label.
    double every = std::pow(10.0, std::floor(std::log10(70 / zoom_)));
    for (const double factor : {2.0, 2.5, 2.0})
        if (every * zoom_ < 70) every *= factor;
    painter.setFont(small_font());
    for (auto tick = static_cast<std::int64_t>(core::milliseconds(time_at(area.left() - 70)) / every);; ++tick) {
        const double ms = static_cast<double>(tick) * every;
        const double x = gutter + ms * zoom_ - scroll_;
        if (x > area.right()) return;
        painter.fillRect(QRectF{std::round(x), 5, 1, 12}, theme().hover);
        const QString label = every >= 500 ? tr("%1 s").arg(decimal(ms / 1000)) : tr("%1 ms").arg(decimal(ms));
        if (x + 6 + painter.fontMetrics().horizontalAdvance(label) <= width())
            draw_text(painter, {x + 6, 3, 64, 15}, label, theme().faint);
    }
}

void Timeline::paint_card(QPainter& painter, std::size_t position) const {
    const core::Showing& showing = reel()->cycle[position];
    const Clip& clip = reel()->clip();
    const QRectF card = card_rect(position).adjusted(0, 0, -2, 0);
    const core::StepSet& chosen = session().selection().steps;
    const bool selected = std::binary_search(chosen.begin(), chosen.end(), showing.step);
    if (card.width() < 4) {
        const QColor stripe = position % 2 == 0 ? theme().raised : theme().hover;
        return painter.fillRect(card_rect(position), selected ? theme().accent : stripe);
    }
    // The way back of a ping-pong repeats steps, so it is fainter.
    painter.setOpacity(position < clip.steps.size() ? 1 : 0.55);
    fill_rounded(painter, card, selected ? theme().selected : theme().raised);
    paint_card_contents(painter, card, showing);
    painter.setOpacity(1);

    const auto& authored = session().content()->steps;
    if (showing.step < authored.size() && core::is_broken(authored[showing.step], session().frames())) {
        draw_outline(painter, card, theme().warning, 2);
        draw_tag(painter, card.topLeft() + QPointF{2, 2}, "!", theme().warning, theme().on_accent);
    }
    if (position == clip.loop_from && position > 0) {
        painter.fillRect(QRectF{card.left() - 2, card.top(), 2, card.height()}, theme().accent);
        fill_rounded(painter, {card.left(), card.top(), 18, 18}, theme().accent, 3);
        icon(Icon::loop, Ink::on_accent).paint(&painter, QRectF{card.left() + 1, card.top() + 1, 16, 16}.toRect());
    }
}

/// A wide card has its words beside the picture, and a narrow one below it. What has no room is left out.
void Timeline::paint_card_contents(QPainter& painter, const QRectF& card, const core::Showing& showing) const {
    const Step& step = reel()->clip().steps[showing.step];
    const core::Picture& art = reel()->pictures[step.frame];
    const bool beside = card.width() >= card.height() + 22;
    const double side = std::floor(std::min(card.width() - 6, card.height() - (beside ? 8 : 21)));
    const QRectF picture{std::round(beside ? card.left() + 4 : card.center().x() - side / 2), card.top() + 4, side,
                         side};
    if (side >= 8 && !dressed_art_.isEmpty()) {
        draw_step_thumbnail(painter, *reel(), step, picture, dressed_art_);
    } else if (side >= 8) {
        draw_thumbnail(painter, art, picture, reel()->art.empty() ? art.art : reel()->art);
    }

    const QRectF to_the_right{QPointF{picture.right() + 6, card.top() + 5}, card.bottomRight() - QPointF{2, 5}};
    const QRectF words = beside ? to_the_right : QRectF{card.left() + 4, card.bottom() - 16, card.width() - 7, 15};
    painter.setFont(small_font(true));
    if (card.width() >= 20)
        draw_text(painter, words, QString::number(showing.step + 1), theme().text, Qt::AlignLeft | Qt::AlignTop);
    if (card.width() < 52) return;

    const bool held = step.hold != single_hold;
    QString time = decimal(core::milliseconds(showing.end - showing.start), 0);
    if (held && step.hold.unit == TimeSpec::Unit::times && words.width() > 70)
        time = tr("×%1 · %2 ms").arg(decimal(step.hold.amount), time);
    painter.setFont(small_font());
    draw_text(painter, words, time, held ? theme().accent : theme().faint,
              beside ? Qt::AlignLeft | Qt::AlignBottom : Qt::AlignRight | Qt::AlignTop);
}

void Timeline::paint_marks(QPainter& painter, std::size_t row, std::size_t position) const {
    const MarkKind& kind = *row_kinds()[row];
    const auto step_at = [this](std::size_t at) -> const Step& { return reel()->clip().steps[reel()->cycle[at].step]; };
    const Step& step = step_at(position);
    if (kind.list.count(step) == 0) return;

    // The names run on under later steps, up to the next that has a mark.
    const QPointF at{std::round(card_rect(position).left()) + 5, mark_row(row).center().y()};
    double room = 180;
    for (std::size_t next = position + 1; next < reel()->cycle.size() && card_rect(next).left() < at.x() + room; ++next)
        if (kind.list.count(step_at(next)) > 0) room = card_rect(next).left() - at.x() - 10;
    kind.on_timeline->draw(painter, at);
    painter.setFont(small_font());
    QRectF rest{at.x() + 9, at.y() - 8, room, 16};
    for (std::size_t i = 0; i < kind.list.count(step) && rest.width() > 0; ++i) {
        const std::string& name = kind.list.name(step, i);
        const QString text = (i > 0 ? ", " : "") + qt(name);
        const double note = &kind == &event_marks() && session().project().sounds.contains(name) ? 14 : 0;
        const double words = std::clamp(rest.width() - note, 0.0, painter.fontMetrics().horizontalAdvance(text) + 1.0);
        draw_text(painter, {rest.topLeft(), QSizeF{words, 16}}, text, theme().text);
        if (note > 0)
            icon(Icon::note).paint(&painter, QRectF{rest.left() + words + 1, rest.top() + 2, 12, 12}.toRect());
        rest.setLeft(rest.left() + words + note);
    }
}

void Timeline::paint_rate(QPainter& painter, const QRectF& row, double rate, const QRectF& area) const {
    const double cell = 1000 / rate * zoom_;
    const std::int64_t end = std::min(core::refreshes_before(reel()->length(), rate),
                                      core::refreshes_before(time_at(area.right() + 1), rate));
    const bool target = rate == session().transport().game_rate();
    painter.setFont(small_font());
    for (std::int64_t k = std::max<std::int64_t>(core::refreshes_before(time_at(area.left()), rate) - 1, 0); k < end;) {
        const std::size_t position = reel()->showing_at(core::refresh_time(k, rate));
        // Refreshes that are too narrow to tell apart are drawn as one bar for the step.
        const std::int64_t from = cell < 4 ? core::refreshes_before(reel()->cycle[position].start, rate) : k;
        k = std::max(k + 1, cell < 4 ? core::refreshes_before(reel()->cycle[position].end, rate) : 0);
        const double left = std::round(x_of(core::refresh_time(from, rate)));
        const QRectF bar{
            left, row.top(),
            std::max(std::round(x_of(std::min(core::refresh_time(k, rate), reel()->length()))) - left - 1, 1.0),
            row.height()};
        painter.fillRect(bar, faded(theme().accent, (position % 2 == 0 ? 70 : 135) - (target ? 0 : 30)));
        if (const QString number = QString::number(reel()->cycle[position].step + 1);
            bar.width() >= 7.0 * static_cast<double>(number.size()) + 1) {
            painter.setPen(theme().text);
            painter.drawText(bar, Qt::AlignCenter, number);
        }
    }
}

void Timeline::paint_gutter(QPainter& painter) const {
    painter.fillRect(QRectF{0, 0, gutter, static_cast<double>(height())}, theme().panel);
    painter.setFont(small_font());
    // It is lit while the keys come here.
    draw_text(painter, {QPointF{12, ruler_height}, QPointF{gutter, cards_bottom()}}, tr("Steps"),
              hasFocus() ? theme().accent : theme().faint);
    for (std::size_t i = 0; i < row_kinds().size(); ++i)
        draw_text(painter, {12, mark_row(i).top(), gutter - 12, row_height}, row_kinds()[i]->on_timeline->lane,
                  theme().faint);
    lanes_->paint_names(painter);
    const auto rates = session().shown_rates();
    for (std::size_t i = 0; i < rates.size(); ++i) {
        const bool target = rates[i] == session().transport().game_rate();
        painter.setFont(small_font(target));
        draw_text(painter, {12, rate_row(i).top(), gutter - 12, rate_row(i).height()},
                  tr("%1 FPS").arg(decimal(rates[i])), target ? theme().text : theme().faint);
    }
}

}  // namespace flipsheet::ui
