#include "ui/actors/ground.hpp"

#include "ui/look/paint.hpp"
#include "ui/stage/scene.hpp"

#include <algorithm>
#include <cmath>
#include <deque>

namespace flipsheet::ui {
namespace {

double in_seconds(Time time) { return core::milliseconds(time) / 1000; }

double fitted_period(double wanted, double travel) {
    travel = std::abs(travel);
    return travel < wanted / 3 ? wanted : travel / std::max(std::round(travel / wanted), 1.0);
}

/// For each run of columns that have art in a picture's lowest rows, the middle of its bottom, in its frame. The far
/// foot is often drawn a little higher than the near one.
std::vector<QPointF> soles_of(const core::Picture& picture) {
    if (picture.blank() || !picture.image) return {};
    const Rect place = picture.place;
    const int rows = 1 + place.h / 16;
    // Zero for a column that has none.
    const auto bottom_of = [&](int x) {
        for (int y = place.h; x < place.w && y > place.h - rows; --y)
            if (picture.image->row(place.y + y - 1)[place.x + x] != 0) return y;
        return 0;
    };
    std::vector<QPointF> soles;
    for (int x = 0, start = 0, bottom = 0; x <= place.w; ++x) {
        const int here = bottom_of(x);
        bottom = std::max(bottom, here);
        if (here > 0) continue;
        if (x > start) soles.emplace_back(picture.art.x + (start + x) / 2.0, picture.art.y + bottom);
        start = x + 1;
        bottom = 0;
    }
    return soles;
}

}  // namespace

Ground::Ground(Actor walker) : walker_(std::move(walker)), direction_(direction_of(walker_.heading())) {
    const Reel& reel = *walker_.reel;
    std::vector<double> bottoms;
    double height = 0;
    for (const Step& step : reel.clip().steps) {
        const Rect art = reel.pictures[step.frame].art;
        if (!art.empty()) bottoms.push_back(frame_to_world(reel, step, false).mapRect(qt_rect(art)).bottom());
        height = std::max<double>(height, art.h);
    }
    std::sort(bottoms.begin(), bottoms.end());
    level_ = walker_.place.y() + (bottoms.empty() ? 0 : bottoms[bottoms.size() / 2]);
    const double wanted = std::max(8 * std::round(height / 12), 16.0);
    const QPointF travel = reel.clip().repeat == 0 ? shift_at(reel.length()) : QPointF{};
    period_ = {fitted_period(wanted, travel.x()), fitted_period(wanted, travel.y())};
    for (const Clip& clip : reel.atlas.clips()) moves_ = moves_ || clip.ground_speed != 0;
}

double Ground::travel_until(Time time) const {
    double travel = 0;
    for (Player player = walker_.player_at({}); time > Time::zero() && !player.finished();) {
        const Clip& clip = *player.atlas().find_clip(player.clip());
        const Time part = clip.repeat == 0 ? time : std::min(time, player.length());
        travel += clip.ground_speed * in_seconds(part);
        player.advance(part);
        time -= part;
    }
    return travel;
}

QPointF Ground::shift_at(Time time) const { return -direction_ * travel_until(time); }

/// A point that has the event's name says where. Otherwise it is the foremost foot that is down.
QPointF Ground::foot_on(const Step& step, const std::string& event) const {
    const QTransform to_world = frame_to_world(*walker_.reel, step, walker_.flip);
    for (const Point& point : step.points)
        if (point.name == event) return walker_.place + to_world.map(qt_point(point.position));
    std::optional<QPointF> foot;
    for (const QPointF sole : soles_of(walker_.reel->pictures[step.frame]))
        if (const QPointF at = to_world.map(sole); !foot || QPointF::dotProduct(at - *foot, direction_) > 0) foot = at;
    return walker_.place + foot.value_or(QPointF{});
}

std::vector<QPointF> Ground::footprints_at(Time time) const {
    if (!moves_) return {};
    constexpr Time remembered = std::chrono::seconds{12};
    constexpr std::size_t most_prints = 64;
    // A plain loop has always been walking, so its first cycle looks like any other.
    const Reel& reel = *walker_.reel;
    if (reel.clip().repeat == 0 && reel.clip().loop_from == 0) time += reel.length() * (remembered / reel.length() + 1);

    Time now = std::max(time - remembered, Time::zero());
    Player player = walker_.player_at(now);
    std::deque<std::pair<Time, const Step*>> landings;
    for (bool entered = now == Time::zero(); now <= time && !player.finished(); entered = true) {
        if (entered && !player.step_data().events.empty()) landings.emplace_back(now, &player.step_data());
        if (landings.size() > most_prints) landings.pop_front();
        now += player.time_left_in_step();
        player.advance(player.time_left_in_step());
    }
    const QPointF shift = shift_at(time);
    std::vector<QPointF> prints;
    for (const auto& [when, step] : landings)
        for (const AuthoredEvent& event : step->events)
            prints.push_back(foot_on(*step, event.name) + shift - shift_at(when));
    return prints;
}

}  // namespace flipsheet::ui
