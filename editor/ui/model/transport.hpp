#pragma once

#include "core/compile/compile.hpp"
#include "core/timing/report.hpp"

#include <flipsheet/player.hpp>

#include <QElapsedTimer>
#include <QTimer>

namespace flipsheet::ui {

/// A clip as the runtime sees it, with those that follow it.
struct Reel {
    Atlas atlas;
    std::vector<core::Picture> pictures;  ///< One for each of the atlas's frames, as are the ids.
    std::vector<std::string> ids;
    std::vector<core::Showing> cycle;
    Rect art;  ///< What the art of all its steps covers, within their frames. Empty when those differ in size.
    /// For a clip of several passes, which are all shown on the one cycle.
    std::optional<Player> endless;

    const Clip& clip() const { return atlas.clips().front(); }
    Time length() const { return cycle.back().end; }
    /// The position in `cycle` of what shows at `time`, clamped.
    std::size_t showing_at(Time time) const;
    /// A player of its clip, that far from the start.
    Player player_at(Time time) const;
};

std::shared_ptr<const Reel> make_reel(core::Compiled compiled);

/// The preview's clock. It reads real time, and leaves it to the runtime's player to say what shows.
class Transport : public QObject {
    Q_OBJECT
public:
    Transport();

    /// Null leaves nothing to play.
    void load(std::shared_ptr<const Reel> reel, bool keeps_time);
    /// Null when there is nothing to play.
    const std::shared_ptr<const Reel>& reel() const { return reel_; }

    // These need a reel.
    /// What a game that draws `rate` times a second shows now.
    Player player_at(double rate) const;
    /// At the game rate while playing, and at the exact time while paused.
    Player player() const { return player_on(*reel_); }
    /// The same for another reel, on this clock.
    Player player_on(const Reel& reel) const;
    /// Where `player()` is within the reel's cycle.
    Time playhead() const;

    /// Since the clip started, over all its passes.
    Time time() const { return time_; }
    bool playing() const { return ticker_.isActive(); }
    void play();
    void pause();
    void seek(Time time);

    double game_rate() const { return game_rate_; }
    void set_game_rate(double rate);
    double speed() const { return speed_; }
    void set_speed(double speed);
    /// Whether a clip that ends starts again after a rest.
    bool replays() const { return replays_; }
    void set_replays(bool replays);

Q_SIGNALS:
    void moved();
    /// Playing, the game rate or the speed is different.
    void state_changed();

private:
    void tick();
    void restart_clock();

    std::shared_ptr<const Reel> reel_;
    QTimer ticker_;
    QElapsedTimer clock_;
    Time start_{};  ///< The time when the clock was started.
    Time time_{};
    std::optional<Time> replay_at_;
    double game_rate_ = 60;
    double speed_ = 1;
    bool replays_ = true;
};

}  // namespace flipsheet::ui
