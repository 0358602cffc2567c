#include <flipsheet/player.hpp>
#include "runtime/base/text.hpp"

#include "atlas_state.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace flipsheet {
namespace {

/// In place of a clip's index, for a player that has none.
constexpr std::uint32_t no_clip = detail::no_index;

enum StateFlag : std::uint32_t { is_fresh = 1, is_paused = 2, is_backwards = 4, is_finished = 8 };
/// The heading lies above the flags, as its difference from the first.
constexpr int heading_shift = 4;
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

/// The set in which the clip that is showing turns: the one asked for if it is of that, or else its first. Null for
/// none.
const detail::Turns* turns_of(const detail::AtlasState& state, std::uint32_t asked, const detail::Schedule* showing) {
    if (asked == no_clip || state.turns.empty()) return nullptr;
    const auto clip = static_cast<std::uint32_t>(showing - state.schedules.data());
    if (asked >= state.schedules.size()) {
        const detail::Turns& turns = state.turns[asked - state.schedules.size()];
        for (const detail::Turns::Side& side : turns.sides)
            if (side.clip == clip) return &turns;
    }
    return state.set_of[clip] == detail::no_index ? nullptr : &state.turns[state.set_of[clip]];
}

}  // namespace

Player::Player(Atlas atlas, std::string_view clip) : asked_(no_clip), atlas_(std::move(atlas)) {
    if (replay(clip)) return;
    std::string known;
    for (const Clip& other : atlas_.clips())
        if (known.size() < 200) known += (known.empty() ? "; it has " : ", ") + in_quotes(other.name);
    throw Error("the atlas has no clip named " + in_quotes(clip) + known);
}

Player::Player(Atlas atlas) : asked_(no_clip), atlas_(std::move(atlas)) { restart(); }

const detail::Schedule& Player::asked() const noexcept {
    if (asked_ == no_clip) return detail::blank_schedule();
    const detail::AtlasState& state = *atlas_.state_;
    const std::size_t clips = state.schedules.size();
    return state.schedules[asked_ < clips ? asked_ : state.turns[asked_ - clips].sides[heading_].clip];
}

std::string_view Player::character() const noexcept { return atlas_.state_->owner_of(asked_); }

bool Player::flag(std::string_view name) const noexcept {
    const std::vector<NamedMark>& flags = step_data().flags;
    return std::any_of(flags.begin(), flags.end(), [&](const NamedMark& mark) { return mark.name == name; });
}

bool Player::play(std::string_view clip) noexcept {
    const detail::AtlasState& state = *atlas_.state_;
    return (asked_ != no_clip && (state.name_of(asked_) == clip || state.short_name_of(asked_) == clip)) ||
           replay(clip);
}

bool Player::replay(std::string_view clip) noexcept {
    const std::uint32_t found = atlas_.state_->find_playable(clip, asked_);
    if (found == no_clip) return false;
    asked_ = found;
    restart();
    return true;
}

void Player::face(Vec2 direction) noexcept {
    if (direction == Vec2{} || std::isnan(direction.x) || std::isnan(direction.y)) return;
    const float sixteenths = std::atan2(direction.y, direction.x) * (8 / std::numbers::pi_v<float>)+16;
    const float boundary = std::round(sixteenths);
    if (std::abs(sixteenths - boundary) < 0.001F) {
        head(static_cast<unsigned>(boundary));
    } else {
        heading_ = static_cast<unsigned>(sixteenths) % detail::heading_count;
    }
    turn();
}

void Player::face(Facing facing) noexcept {
    head(2 * static_cast<unsigned>(facing));
    turn();
}

/// Takes whichever of the two headings at a boundary is nearer to the present one.
void Player::head(unsigned boundary) noexcept {
    const bool from_after = (heading_ - boundary) % detail::heading_count < detail::heading_count / 2;
    heading_ = (from_after ? boundary : boundary - 1) % detail::heading_count;
}

void Player::turn() noexcept {
    const detail::AtlasState& state = *atlas_.state_;
    const detail::Turns* turns = turns_of(state, asked_, cursor_.schedule);
    if (!turns || (asked_ < state.schedules.size() && &asked() == cursor_.schedule)) return;
    const detail::Schedule& side = state.schedules[turns->sides[heading_].clip];
    if (&side == cursor_.schedule) return;
    // On turning to a shorter clip it stops just short of the end, so that the next update still gives the notice.
    if (!cursor_.finished && side.passes != 0 && time() >= side.total) left_ += time() - side.total + Time{1};
    move_to(side);
}

Facing Player::facing() const noexcept {
    const detail::AtlasState& state = *atlas_.state_;
    if (const detail::Turns* turns = turns_of(state, asked_, cursor_.schedule))
        for (unsigned i = 0; i < detail::heading_count; ++i)
            if (const auto& side = turns->sides[(heading_ + i) % detail::heading_count];
                &state.schedules[side.clip] == cursor_.schedule)
                return side.facing;
    return static_cast<Facing>((heading_ + 1) / 2 % facing_count);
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
    const std::uint32_t last_asked = atlas.state_->find_playable(atlas_.state_->name_of(asked_));
    move_to(*showing);
    atlas_ = atlas;
    asked_ = last_asked != no_clip ? last_asked : static_cast<std::uint32_t>(showing - atlas_.state_->schedules.data());
    return true;
}

/// Shows another clip at the same time.
void Player::move_to(const detail::Schedule& schedule) noexcept {
    const bool fresh = fresh_;
    const std::uint32_t remainder = remainder_;
    // A finished clip stays finished, also when it has become longer.
    if (!cursor_.finished || schedule.passes == 0) {
        jump(schedule, time());
    } else {
        arrive(at_end() ? detail::locate(schedule, schedule.total) : detail::locate_backwards(schedule, {}, {}));
    }
    fresh_ = fresh;
    remainder_ = cursor_.finished ? 0 : remainder;
    update_plain();
}

PlayerState Player::save() const noexcept {
    const std::uint32_t flags = fresh_ * is_fresh | paused_ * is_paused | backwards_ * is_backwards |
                                cursor_.finished * is_finished | (heading_ ^ first_heading) << heading_shift;
    const detail::AtlasState& state = *atlas_.state_;
    const bool of_set = asked_ != no_clip && asked_ >= state.schedules.size();
    return {of_set ? state.turns[asked_ - state.schedules.size()].fingerprint : asked().fingerprint,
            cursor_.schedule->fingerprint, time().count(), speed_, remainder_ << flag_bits | flags};
}

bool Player::restore(const PlayerState& state) noexcept {
    const auto find = [&](std::uint64_t fingerprint) -> const detail::Schedule* {
        if (cursor_.schedule->fingerprint == fingerprint) return cursor_.schedule;
        for (const detail::Schedule& schedule : atlas_.state_->schedules)
            if (schedule.fingerprint == fingerprint) return &schedule;
        return detail::blank_schedule().fingerprint == fingerprint ? &detail::blank_schedule() : nullptr;
    };
    const std::vector<detail::Schedule>& schedules = atlas_.state_->schedules;
    const auto find_asked = [&]() -> std::optional<std::size_t> {
        const std::vector<detail::Turns>& sets = atlas_.state_->turns;
        for (std::size_t i = 0; i < sets.size(); ++i)
            if (sets[i].fingerprint == state.asked) return schedules.size() + i;
        const detail::Schedule* clip = find(state.asked);
        if (!clip) return {};
        return clip == &detail::blank_schedule() ? no_clip : static_cast<std::size_t>(clip - schedules.data());
    };
    const std::optional<std::size_t> last_asked = find_asked();
    const detail::Schedule* showing = find(state.showing);
    const Time time{state.time};
    const std::uint32_t remainder = state.remainder_and_flags >> flag_bits;
    const std::uint32_t flags = state.remainder_and_flags % (1 << flag_bits);
    if (!last_asked || !showing || time < Time::zero() || time > forever + forever / 2 ||
        (*last_asked == no_clip) != (showing == &detail::blank_schedule()) || remainder >= unit_speed ||
        state.speed > most_speed * unit_speed)
        return false;
    const bool finished = (flags & is_finished) != 0;
    const detail::Moment moment =
        finished && time == Time::zero() ? detail::locate_backwards(*showing, {}, {}) : detail::locate(*showing, time);
    if (moment.cursor.finished != finished || (showing->passes != 0 && time >= showing->total + Time{finished}) ||
        moment.cursor.schedule != showing)
        return false;

    asked_ = static_cast<std::uint32_t>(*last_asked);
    heading_ = (flags >> heading_shift) ^ first_heading;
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
