#include <flipsheet/player.hpp>
#include "runtime/base/text.hpp"

#include "atlas_state.hpp"

#include <algorithm>
#include <cmath>

namespace flipsheet {
namespace {

/// In place of a clip's index, for a player that has none.
constexpr std::uint32_t no_clip = ~std::uint32_t{0};

enum StateFlag : std::uint32_t { is_fresh = 1, is_paused = 2, is_backwards = 4, is_finished = 8, all_flags = 15 };
constexpr int flag_bits = 8;
constexpr std::uint32_t most_speed = 600;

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
    ask(*schedule);
    restart();
}

Player::Player(Atlas atlas) : asked_(no_clip), atlas_(std::move(atlas)) { restart(); }

const detail::Schedule& Player::asked() const noexcept {
    return asked_ == no_clip ? detail::blank_schedule() : atlas_.state_->schedules[asked_];
}

void Player::ask(const detail::Schedule& schedule) noexcept {
    const bool blank = &schedule == &detail::blank_schedule();
    asked_ = blank ? no_clip : static_cast<std::uint32_t>(&schedule - atlas_.state_->schedules.data());
}

bool Player::play(std::string_view clip) noexcept {
    return (asked_ != no_clip && atlas_.clips()[asked_].name == clip) || replay(clip);
}

bool Player::replay(std::string_view clip) noexcept {
    const detail::Schedule* schedule = atlas_.find_schedule(clip);
    if (!schedule) return false;
    ask(*schedule);
    restart();
    return true;
}

bool Player::play_in_phase(std::string_view clip) noexcept {
    const Player before = *this;
    if (!play(clip)) return false;
    if (asked_ == before.asked_) return true;
    const detail::Schedule& schedule = *cursor_.schedule;
    if (before.cursor_.finished && !before.at_end()) {
        arrive(detail::locate_backwards(schedule, {}, {}));
    } else if (before.cursor_.finished) {
        jump(schedule, schedule.passes != 0 && !schedule.then ? length() : length() - Time{1});
    } else {
        const Cycle from = cycle_of(*before.cursor_.schedule);
        const Cycle to = cycle_of(schedule);
        const Time into = std::max(before.time() - from.start, Time::zero()) % from.length;
        const double ticks = static_cast<double>(into.count()) * static_cast<double>(to.length.count()) /
                             static_cast<double>(from.length.count());
        jump(schedule, to.start + std::min(Time{std::llround(ticks)}, to.length - Time{1}));
    }
    return true;
}

void Player::restart() noexcept {
    jump(asked(), {});
    fresh_ = true;
    update_plain();
}

bool Player::rebind(const Atlas& atlas) noexcept {
    if (asked_ == no_clip) {
        atlas_ = atlas;
        return true;
    }
    const detail::Schedule* showing = atlas.find_schedule(clip());
    if (!showing) return false;
    const detail::Schedule* last_asked = atlas.find_schedule(asked().clip->name);
    const bool fresh = fresh_;
    const std::uint32_t remainder = remainder_;
    // A finished clip stays finished, also when it has become longer.
    if (!cursor_.finished || showing->passes == 0) {
        jump(*showing, time());
    } else {
        arrive(at_end() ? detail::locate(*showing, showing->total) : detail::locate_backwards(*showing, {}, {}));
    }
    atlas_ = atlas;
    ask(last_asked ? *last_asked : *showing);
    fresh_ = fresh;
    remainder_ = cursor_.finished ? 0 : remainder;
    update_plain();
    return true;
}

PlayerState Player::save() const noexcept {
    const std::uint32_t flags =
        fresh_ * is_fresh | paused_ * is_paused | backwards_ * is_backwards | cursor_.finished * is_finished;
    return {asked().fingerprint, cursor_.schedule->fingerprint, time().count(), speed_,
            remainder_ << flag_bits | flags};
}

bool Player::restore(const PlayerState& state) noexcept {
    const auto find = [&](std::uint64_t fingerprint) -> const detail::Schedule* {
        if (cursor_.schedule->fingerprint == fingerprint) return cursor_.schedule;
        for (const detail::Schedule& schedule : atlas_.state_->schedules)
            if (schedule.fingerprint == fingerprint) return &schedule;
        return detail::blank_schedule().fingerprint == fingerprint ? &detail::blank_schedule() : nullptr;
    };
    const detail::Schedule* last_asked = find(state.asked);
    const detail::Schedule* showing = find(state.showing);
    const Time time{state.time};
    const std::uint32_t remainder = state.remainder_and_flags >> flag_bits;
    const std::uint32_t flags = state.remainder_and_flags % (1 << flag_bits);
    if (!last_asked || !showing || time < Time::zero() || time > forever + forever / 2 || flags > all_flags ||
        remainder >= unit_speed || state.speed > most_speed * unit_speed)
        return false;
    const bool finished = (flags & is_finished) != 0;
    const detail::Moment moment =
        finished && time == Time::zero() ? detail::locate_backwards(*showing, {}, {}) : detail::locate(*showing, time);
    if (moment.cursor.finished != finished || (showing->passes != 0 && time >= showing->total + Time{finished}) ||
        moment.cursor.schedule != showing)
        return false;

    ask(*last_asked);
    arrive(moment);
    speed_ = state.speed;
    remainder_ = remainder;
    fresh_ = (flags & is_fresh) != 0;
    paused_ = (flags & is_paused) != 0;
    backwards_ = (flags & is_backwards) != 0;
    update_plain();
    return true;
}

void Player::set_speed(double speed) noexcept {
    const double size = std::min(std::abs(speed), double{most_speed});
    speed_ = size > 0 ? static_cast<std::uint32_t>(std::llround(size * unit_speed)) : 0;
    backwards_ = speed < 0 && speed_ != 0;
    update_plain();
}

void Player::set_paused(bool paused) noexcept {
    paused_ = paused;
    update_plain();
}

Time Player::time_left_in_step() const noexcept {
    if (finished()) return {};
    if (!backwards_) return left_;
    return -detail::walk_backwards(cursor_, time(), false).over;
}

Time Player::length() const noexcept {
    const detail::Schedule& schedule = *cursor_.schedule;
    return schedule.passes != 0 ? schedule.total : schedule.slots[schedule.loop_from].start + schedule.period;
}

double Player::progress() const noexcept {
    const Time whole = length();
    const Time period = cursor_.schedule->period;
    Time into = time();
    if (cursor_.schedule->passes == 0 && into >= whole) into = whole - period + (into - whole) % period;
    return static_cast<double>(into.count()) / static_cast<double>(whole.count());
}

/// How far `time` moves the player at its speed. What is left of a tick is kept, so no way of cutting time loses any.
Time Player::scaled(Time time) noexcept {
    const std::int64_t whole = std::min(time.count() / unit_speed, forever.count() / speed_);
    const std::int64_t parts =
        time.count() % unit_speed * speed_ + (backwards_ ? unit_speed - 1 - remainder_ : remainder_);
    const auto rest = static_cast<std::uint32_t>(parts % unit_speed);
    remainder_ = backwards_ ? unit_speed - 1 - rest : rest;
    return Time{whole * speed_ + parts / unit_speed};
}

Passed Player::advance_unusual(Time time) noexcept {
    if (asked_ == no_clip) return {};  // It stays fresh, and so always comes here.
    const bool moves = !paused_ && speed_ != 0 && time > Time::zero();
    if (cursor_.finished && (finished() || !moves)) return {};
    cursor_.finished = false;
    const bool entered = std::exchange(fresh_, false);
    update_plain();
    if (moves && backwards_) {
        const Time from = this->time();
        const Time to = from - scaled(time);
        const detail::Walk walk = detail::walk_backwards(cursor_, to, entered);
        if (walk.can_move()) {
            arrive(detail::locate_backwards(*cursor_.schedule, from, to));
            return {atlas_.state_, walk};
        }
        left_ += from - to;
    } else if (moves) {
        left_ -= scaled(time);
        if (left_ <= Time::zero()) return leave_step(entered);
    }
    if (!entered) return {};
    return {atlas_.state_, {cursor_, -left_, true}};
}

void Player::land(const detail::Walk& walk) noexcept {
    arrive(detail::locate(*walk.cursor.schedule, walk.cursor.start() + walk.cursor.slot().duration + walk.over));
}

void Player::arrive(const detail::Moment& moment) noexcept {
    cursor_ = moment.cursor;
    left_ = moment.left;
    if (cursor_.finished) remainder_ = 0;
    fresh_ = asked_ == no_clip;
    update_plain();
}

void Player::jump(const detail::Schedule& schedule, Time time) noexcept {
    remainder_ = 0;
    arrive(detail::locate(schedule, time));
}

}  // namespace flipsheet
