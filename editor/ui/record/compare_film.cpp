#include "ui/look/paint.hpp"
#include "ui/model/session.hpp"
#include "ui/record/film.hpp"
#include "ui/stage/scene.hpp"

#include <cmath>

namespace flipsheet::ui {
namespace {

struct ComparedRates {
    static constexpr int margin = 8;
    static constexpr int title_height = 20;
    static constexpr int most_columns = 4;

    std::shared_ptr<const Reel> reel;
    ViewOptions view;
    std::vector<double> rates;
    double game_rate;
    Theme colours = theme();
    QRectF bounds = world_bounds(*reel, view.flip);
    double scale = std::min(fitting_scale(bounds.size(), {320, 280}, 1), 8.0);

    int count() const { return static_cast<int>(rates.size()); }
    int rows() const { return (count() + most_columns - 1) / most_columns; }
    int columns() const { return (count() + rows() - 1) / rows(); }
    QSize tile() const {
        return (bounds.size() * scale)
            .toSize()
            .expandedTo({56, 0})
            .grownBy({margin, margin + title_height, margin, margin});
    }
    QSize size() const { return {tile().width() * columns(), tile().height() * rows()}; }

    void paint_backdrop(QPainter& painter) const {
        const QRect all{{}, size()};
        painter.fillRect(all, view.backdrop == Backdrop::colour ? view.colour : colours.checker);
        if (view.backdrop == Backdrop::picture) {
            QRectF place{{}, QSizeF{view.picture.size()} * scale};
            place.moveCenter(all.center());
            painter.drawImage(place, view.picture);
        }
        constexpr int square = 8;
        for (int y = 0; view.backdrop == Backdrop::checker && y < all.height(); y += square)
            for (int x = square - y % (2 * square); x < all.width(); x += 2 * square)
                painter.fillRect(x, y, square, square, colours.checker_other);
    }

    void operator()(QPainter& painter, Time time) const {
        paint_backdrop(painter);
        for (int i = 0; i < count(); ++i) {
            const double rate = rates[static_cast<std::size_t>(i)];
            const QPoint corner{i % columns() * tile().width() + margin, i / columns() * tile().height() + margin};
            const QPointF origin = corner + QPointF{0, title_height} - bounds.topLeft() * scale;
            const QTransform to_view{scale, 0, 0, scale, std::round(origin.x()), std::round(origin.y())};
            const Player player = reel->player_at(core::last_refresh(time, rate));
            if (view.onion) draw_onion(painter, *reel, player, to_view, view.flip);
            draw_step(painter, *reel, player.step_data(), to_view, view.flip);
            draw_overlays(painter, *reel, player.step_data(), to_view, view);
            draw_tag(painter, corner, tr("%1 FPS").arg(decimal(rate)),
                     rate == game_rate ? colours.accent : colours.panel,
                     rate == game_rate ? colours.on_accent : colours.text);
        }
    }
};

/// A loop is recorded until every rate is back in step with it, if that comes soon, since an uneven rate holds other
/// steps in each cycle.
Time compared_length(const Reel& reel, const std::vector<double>& rates) {
    if (reel.clip().repeat != 0) return Player{reel.atlas, reel.clip().name}.length();
    for (Time length = reel.length(); reel.clip().loop_from == 0 && length <= std::chrono::seconds{4};
         length += reel.length()) {
        const auto in_step = [&](double rate) {
            return core::refresh_time(core::refreshes_before(length, rate), rate) == length;
        };
        if (std::all_of(rates.begin(), rates.end(), in_step)) return length;
    }
    return reel.length();
}

}  // namespace

Film compare_film(Session& session) {
    const Transport& transport = session.transport();
    const ComparedRates compared{transport.reel(), session.view(), session.shown_rates(), transport.game_rate()};
    return {
        .size = compared.size(),
        .length = compared_length(*compared.reel, compared.rates),
        .rates = compared.rates,
        .speed = transport.speed(),
        .paint = compared,
    };
}

}  // namespace flipsheet::ui
