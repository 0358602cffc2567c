#include "ui/model/transport.hpp"

#include <algorithm>
#include <set>

namespace flipsheet::ui {
namespace {

constexpr std::chrono::milliseconds tick_interval{4};
constexpr std::chrono::milliseconds rest_before_replay{600};

}  // namespace

std::shared_ptr<const Reel> make_reel(core::Compiled compiled) {
    Reel reel{Atlas{std::move(compiled.data)}, std::move(compiled.pictures), std::move(compiled.ids)};
    reel.cycle = core::first_cycle(reel.clip());
    if (reel.clip().repeat > 1) reel.endless = core::endless_player(reel.clip());
    std::set<std::pair<int, int>> sizes;
    for (const Step& step : reel.clip().steps) {
        const core::Picture& picture = reel.pictures[step.frame];
        if (!picture.blank()) sizes.emplace(picture.size.w, picture.size.h);
        reel.art = core::united(reel.art, picture.art);
    }
    if (sizes.size() > 1) reel.art = {};
    return std::make_shared<const Reel>(std::move(reel));
}

std::size_t Reel::showing_at(Time time) const {
    const auto found = std::partition_point(cycle.begin(), cycle.end() - 1,
                                            [&](const core::Showing& showing) { return showing.end <= time; });
    return static_cast<std::size_t>(found - cycle.begin());
}

Player Reel::player_at(Time time) const {
    Player player{atlas, clip().name};
    player.advance(time);
    return player;
}

Transport::Transport() {
    ticker_.setTimerType(Qt::PreciseTimer);
    ticker_.setInterval(tick_interval);
    connect(&ticker_, &QTimer::timeout, this, &Transport::tick);
}

void Transport::load(std::shared_ptr<const Reel> reel, bool keeps_time) {
    reel_ = std::move(reel);
    if (!keeps_time) {
        time_ = {};
        restart_clock();
    }
    if (!reel_) ticker_.stop();
}

Player Transport::player_at(double rate) const { return reel_->player_at(core::last_refresh(time_, rate)); }

Player Transport::player_on(const Reel& reel) const {
    return reel.player_at(playing() ? core::last_refresh(time_, game_rate_) : time_);
}

Time Transport::playhead() const {
    const Player now = player();
    const auto& cycle = reel_->cycle;
    if (now.clip() != reel_->clip().name) return reel_->length();
    if (now.finished())
        return std::find_if(cycle.rbegin(), cycle.rend(), [&](const auto& one) { return one.step == now.step(); })->end;
    if (now.time() < reel_->length()) return now.time();
    return core::time_in_cycle(reel_->endless.value_or(now), now.time());
}

void Transport::play() {
    if (!reel_ || playing()) return;
    if (reel_->clip().repeat != 0 && time_ >= reel_->cycle.back().start) time_ = {};
    restart_clock();
    ticker_.start();
    Q_EMIT state_changed();
}

void Transport::pause() {
    if (!playing()) return;
    const Time head = playhead();
    // Just before the end, since the end itself belongs to no step.
    time_ = player().finished() || head == reel_->length() ? head - Time{1} : head;
    ticker_.stop();
    Q_EMIT state_changed();
    Q_EMIT moved();
}

void Transport::seek(Time time) {
    if (!reel_) return;
    time_ = std::clamp(time, Time::zero(), reel_->length() - Time{1});
    restart_clock();
    Q_EMIT moved();
}

void Transport::set_game_rate(double rate) {
    game_rate_ = rate;
    Q_EMIT state_changed();
}

void Transport::set_speed(double speed) {
    restart_clock();
    speed_ = speed;
    Q_EMIT state_changed();
}

void Transport::set_replays(bool replays) {
    replays_ = replays;
    replay_at_.reset();
    Q_EMIT state_changed();
}

void Transport::restart_clock() {
    start_ = time_;
    replay_at_.reset();
    clock_.start();
}

void Transport::tick() {
    time_ =
        start_ + to_time(std::chrono::duration<double, std::nano>{static_cast<double>(clock_.nsecsElapsed()) * speed_});
    const Player now = player();
    // A chain that has reached an endless clip never finishes, yet it too should show from its start again.
    const bool moved_on = now.clip() != reel_->clip().name && now.atlas().find_clip(now.clip())->repeat == 0;
    if (!replays_ && now.finished()) return pause();
    if (!replays_ || !(now.finished() || moved_on)) {
        replay_at_.reset();
    } else if (!replay_at_) {
        replay_at_ = time_ + rest_before_replay * (moved_on ? 2 : 1);
    } else if (time_ >= *replay_at_) {
        return seek({});
    }
    Q_EMIT moved();  // NOLINT(readability-misleading-indentation): Q_EMIT is empty.
}

}  // namespace flipsheet::ui
