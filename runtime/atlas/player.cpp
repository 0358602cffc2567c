#include <flipsheet/player.hpp>
#include "runtime/base/text.hpp"

#include "atlas_state.hpp"

#include <algorithm>
#include <cmath>

namespace flipsheet {
namespace {

std::uint32_t index_in(const Atlas& atlas, const detail::Schedule& schedule) {
    return static_cast<std::uint32_t>(schedule.clip - atlas.clips().data());
}

/// The stretch of a clip that a phase is a fraction of.
struct Cycle {
    Time start;
    Time length;
};

Cycle cycle_of(const detail::Schedule& schedule) {
    if (schedule.passes == 1) return {{}, schedule.total};
    return {schedule.slots[schedule.loop_from].start, schedule.period};
}

}  // namespace

Player::Player(Atlas atlas, std::string_view clip) : atlas_(std::move(atlas)) {
    const detail::Schedule* schedule = atlas_.find_schedule(clip);
    if (!schedule) {
        std::string known;
        for (const Clip& other : atlas_.clips())
            if (known.size() < 200) known += (known.empty() ? "; it has " : ", ") + in_quotes(other.name);
        throw Error("the atlas has no clip named " + in_quotes(clip) + known);
    }
    asked_ = index_in(atlas_, *schedule);
    restart();
}

bool Player::play(std::string_view clip) noexcept {
    if (atlas_.clips()[asked_].name == clip) return true;
    const detail::Schedule* schedule = atlas_.find_schedule(clip);
    if (!schedule) return false;
    asked_ = index_in(atlas_, *schedule);
    restart();
    return true;
}

bool Player::play_in_phase(std::string_view clip) noexcept {
    const std::uint32_t asked_before = asked_;
    const Cycle from = cycle_of(*cursor_.schedule);
    const Time into = std::max(time() - from.start, Time::zero()) % from.length;
    if (!play(clip)) return false;
    if (asked_ == asked_before) return true;
    const Cycle to = cycle_of(*cursor_.schedule);
    const double ticks = static_cast<double>(into.count()) * static_cast<double>(to.length.count()) /
                         static_cast<double>(from.length.count());
    jump(*cursor_.schedule, to.start + std::min(Time{std::llround(ticks)}, to.length - Time{1}));
    return true;
}

void Player::restart() noexcept {
    jump(atlas_.state_->schedules[asked_], {});
    fresh_ = true;
    update_plain();
}

bool Player::rebind(const Atlas& atlas) noexcept {
    const detail::Schedule* showing = atlas.find_schedule(clip());
    if (!showing) return false;
    const detail::Schedule* asked = atlas.find_schedule(atlas_.clips()[asked_].name);
    const bool fresh = fresh_;
    const std::uint32_t remainder = remainder_;
    // A finished clip stays finished, also when it has become longer.
    jump(*showing, finished() && showing->passes != 0 ? showing->total : time());
    asked_ = index_in(atlas, asked ? *asked : *showing);
    atlas_ = atlas;
    fresh_ = fresh;
    remainder_ = remainder;
    update_plain();
    return true;
}

void Player::set_speed(double speed) noexcept {
    speed_ = speed > 0 ? static_cast<std::uint32_t>(std::llround(std::min(speed, 600.0) * unit_speed)) : 0;
    update_plain();
}

void Player::set_paused(bool paused) noexcept {
    paused_ = paused;
    update_plain();
}

Passed Player::advance_unusual(Time time) noexcept {
    if (cursor_.finished) return {};
    const bool entered = std::exchange(fresh_, false);
    update_plain();
    if (!paused_ && speed_ != 0) {
        const std::int64_t whole = std::min(time.count() / unit_speed, forever.count() / speed_);
        const std::int64_t parts = time.count() % unit_speed * speed_ + remainder_;
        remainder_ = static_cast<std::uint32_t>(parts % unit_speed);
        left_ -= Time{whole * speed_ + parts / unit_speed};
    }
    if (left_ <= Time::zero()) return leave_step(entered);
    if (!entered) return {};
    return {atlas_.state_, {cursor_, -left_, true}};
}

void Player::land(const detail::Walk& walk) noexcept {
    const auto moment =
        detail::locate(*walk.cursor.schedule, walk.cursor.start() + walk.cursor.slot().duration + walk.over);
    cursor_ = moment.cursor;
    left_ = moment.left;
    update_plain();
}

void Player::jump(const detail::Schedule& schedule, Time time) noexcept {
    const auto moment = detail::locate(schedule, time);
    cursor_ = moment.cursor;
    left_ = moment.left;
    remainder_ = 0;
    fresh_ = false;
    update_plain();
}

}  // namespace flipsheet
