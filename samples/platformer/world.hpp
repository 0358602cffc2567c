// One run through the level: the hero, the coins, the slimes and the flag.
#pragma once

#include "body.hpp"
#include "common/game.hpp"

namespace platformer {

using namespace flipsheet;

class World {
public:
    explicit World(sample::Stage& stage);

    /// Plays the step that begins at `now`.
    void play_step(Controls& controls, Time now);
    void attack();
    void reloaded() { hero_.rebind(art_.atlas()); }

    /// `between` goes from 0, the step before, to 1, this step.
    Vec2 hero_at(float between) const { return body_.before + (body_.feet - body_.before) * between; }
    void draw(Vec2 camera, float between, bool boxes);
    void draw_score() const;
    std::string report() const;

private:
    struct Slime {
        Handle sprite;
        Vec2 feet;
        float pace = -1;  ///< Pixels a step.
    };

    bool showing(std::string_view clip) const { return sample::short_name(hero_.clip()) == clip && !hero_.finished(); }
    void choose_clip(bool running, bool landed);
    void move_slimes(const Placed& hero);
    DrawOptions look() const;
    void send_back();
    void replace(Handle sprite, std::string_view effect);

    sample::Stage& stage_;
    const Sheet& art_;
    Player hero_;
    DrawOptions pose_;
    Vec2 start_;
    Body body_{{}};
    Group group_;
    std::vector<Handle> coins_;
    std::vector<Slime> slimes_;
    Handle flag_;
    Time played_{};
    Time dazed_{};        ///< For how much longer the hero flashes, after being sent back.
    float tallness_ = 0;  ///< Above zero after a jump, and below it after a landing.
    bool won_ = false;
    int taken_ = 0;
    int setbacks_ = 0;
    int jumps_ = 0;
    int footsteps_ = 0;
};

}  // namespace platformer
