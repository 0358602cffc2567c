// A player says which step of a clip shows when. It needs no SDL.
//
//     flipsheet::Player hero{flipsheet::Atlas::load("hero.json"), "run"};
//     for (const auto& event : hero.advance(dt))
//         if (event.name == "footstep") play_sound();
//     draw(hero.frame());
#pragma once

#include <flipsheet/atlas.hpp>
#include <flipsheet/passed.hpp>

namespace flipsheet {

/// All of a player but its atlas, for saved games and rollback. It holds no pointers and no padding, so its bytes can
/// be written, compared and hashed. The fields are not part of the interface.
struct PlayerState {
    std::uint64_t asked = 0;
    std::uint64_t showing = 0;
    std::int64_t time = 0;
    std::uint32_t speed = 0;
    std::uint32_t remainder_and_flags = 0;
    bool operator==(const PlayerState&) const = default;
};

/// Only the constructors throw, and nothing allocates.
class Player {
public:
    /// Throws `Error` when the atlas has no such clip or set.
    Player(Atlas atlas, std::string_view clip);
    /// A player with no clip yet. Until `play`, it shows a blank frame and its clip has no name.
    explicit Player(Atlas atlas);

    /// Moves on by `dt`. What shows depends only on the total time, however it is cut into updates.
    template <class Rep, class Period>
    Passed advance(std::chrono::duration<Rep, Period> dt) noexcept {
        const Time time = to_time(dt);
        if (!plain_) return advance_unusual(time);
        left_ -= time;
        if (left_ > Time::zero()) return {};
        return leave_step(false);
    }

    /// Starts a clip, unless it is the one last asked for, so it is safe to call every frame.
    /// An unknown name returns false and changes nothing. A set's name plays its clip for the way the player faces.
    /// In an atlas of several characters, "run" is short for that of the player's own.
    bool play(std::string_view clip) noexcept;
    /// As `play`, but enters the clip at the same fraction of its cycle, as from walk to run. Fires nothing.
    /// From a finished clip, it enters at the end.
    bool play_in_phase(std::string_view clip) noexcept;
    /// Starts a clip even if it is the one last asked for, as to attack twice.
    bool replay(std::string_view clip) noexcept;
    /// Returns to the start of the clip last asked for.
    void restart() noexcept;
    /// Turns to the set's nearest facing, keeping the time. Fires nothing. Halfway between two it takes the nearer to
    /// the way it faced, and a zero vector changes nothing. A clip that was asked for by its own name does not turn.
    void face(Vec2 direction) noexcept;
    void face(Facing facing) noexcept;
    /// That of the clip that is showing or, if it is in no set, the nearest to the way it was turned. At first, down.
    Facing facing() const noexcept;
    /// Jumps to a time since the start of the clip that is showing. Fires nothing.
    template <class Rep, class Period>
    void seek(std::chrono::duration<Rep, Period> time) noexcept {
        jump(*cursor_.schedule, to_time(time));
    }
    /// Moves to another atlas, keeping the clip's name and time. Fires nothing.
    /// Returns false, and stays on the old atlas, when the new one lacks the clip.
    bool rebind(const Atlas& atlas) noexcept;

    PlayerState save() const noexcept;
    /// Goes on exactly as the saved player would have. Returns false, and changes nothing, when the state is damaged
    /// or this atlas lacks its clips or times them differently.
    bool restore(const PlayerState& state) noexcept;

    /// From -600 to 600; 1 is the saved time. Backwards, a loop wraps and any other clip finishes at its start.
    void set_speed(double speed) noexcept;
    double speed() const noexcept { return static_cast<double>(speed_) / unit_speed * (backwards_ ? -1 : 1); }
    void set_paused(bool paused) noexcept;
    bool paused() const noexcept { return paused_; }

    const Atlas& atlas() const noexcept { return atlas_; }
    /// The name of the clip that is showing.
    const std::string& clip() const noexcept { return cursor_.schedule->clip->name; }
    const Clip& clip_data() const noexcept { return *cursor_.schedule->clip; }
    /// Whose clip was last asked for, in an atlas of several characters; otherwise empty.
    std::string_view character() const noexcept;
    /// The pixels a second at which to move, at speed 1 and scale 1, so that the feet do not slide; or zero.
    float ground_speed() const noexcept { return clip_data().ground_speed; }
    /// From 0, in authored order whatever the direction.
    std::size_t step() const noexcept { return cursor_.slot().step; }
    const Step& step_data() const noexcept { return cursor_.schedule->clip->steps[step()]; }
    const Frame& frame() const noexcept { return *cursor_.slot().frame; }
    /// Whether the step that is showing has that flag.
    bool flag(std::string_view name) const noexcept;
    /// True once the last clip of the "then" chain is over or, backwards, once the clip is at its start.
    bool finished() const noexcept { return cursor_.finished && (speed_ == 0 || backwards_ != at_end()); }
    /// Since the start of the clip that is showing.
    Time time() const noexcept { return cursor_.start() + cursor_.slot().duration - left_; }
    /// Until the next step; zero once finished.
    Time time_left_in_step() const noexcept;
    /// Of the clip that is showing: all its passes or, when it is endless, the time until it first repeats itself.
    Time length() const noexcept;
    /// From 0 to 1: how much of `length()` lies before what is showing.
    double progress() const noexcept;

private:
    /// Speed is a whole number of these parts, so that scaling time can keep its remainder.
    static constexpr std::uint32_t unit_speed = 7'056'000;
    static constexpr std::uint8_t first_heading = 3;

    /// Takes over when `left_` has run out.
    Passed leave_step(bool entered) noexcept {
        const detail::Walk walk{cursor_, -left_, entered};
        cursor_.next();
        left_ += cursor_.slot().duration;
        if (left_ <= Time::zero() || cursor_.finished) land(walk);
        return {atlas_.state_, walk};
    }
    Passed advance_unusual(Time time) noexcept;
    Time scaled(Time time) noexcept;
    void land(const detail::Walk& walk) noexcept;
    void arrive(const detail::Moment& moment) noexcept;
    void jump(const detail::Schedule& schedule, Time time) noexcept;
    const detail::Schedule& asked() const noexcept;
    void move_to(const detail::Schedule& schedule) noexcept;
    void head(unsigned boundary) noexcept;
    void turn() noexcept;
    bool at_end() const noexcept { return left_ == Time::zero(); }
    void update_plain() noexcept {
        plain_ = speed_ == unit_speed && !backwards_ && !paused_ && !fresh_ && !cursor_.finished;
    }

    Time left_{};
    bool plain_ = false;  ///< Whether an update is no more than a subtraction.
    bool fresh_ = true;   ///< The first step has not given its events yet.
    bool paused_ : 1 = false;
    bool backwards_ : 1 = false;
    std::uint8_t heading_ = first_heading;  ///< The sixteenth of the circle that it faces, clockwise from the right.
    std::uint32_t asked_ = 0;               ///< A clip's index or, after those, a set's.
    detail::Cursor cursor_;
    std::uint32_t speed_ = unit_speed;
    std::uint32_t remainder_ = 0;
    Atlas atlas_;
};

}  // namespace flipsheet
