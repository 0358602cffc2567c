// A fox eases towards each click by real time. A ghost does the same by counting frames, as many games do.
#include "common/game.hpp"

#include <algorithm>
#include <random>

namespace {

using namespace flipsheet;
using namespace std::chrono_literals;

constexpr Size window{800, 600};
constexpr Vec2 home{400, 330};
constexpr double kept_per_sixtieth = 0.9;
constexpr double near_enough = 2;  ///< Closer than this, in pixels, a fox stands.

double length(Vec2 vector) { return std::hypot(vector.x, vector.y); }

/// A walk towards a target, as a function of time, so that no frame's rounding is carried into the next.
struct Approach {
    Vec2 from = home;
    Vec2 to = home;
    Time time{};

    Vec2 position() const {
        return to + (from - to) * static_cast<float>(std::pow(kept_per_sixtieth, sample::seconds(time) * 60));
    }
    Time time_to_arrive() const {
        const double sixtieths = std::log(near_enough / length(to - from)) / std::log(kept_per_sixtieth);
        return to_time(std::chrono::duration<double>{sixtieths / 60}) - time;
    }
};

class Chase : public sample::Game {
public:
    explicit Chase(sample::Stage& stage)
        : stage_(stage),
          art_(stage.art()),
          target_(art_.atlas(), "meadow/target"),
          fox_(*group_.find(group_.add(art_, "fox/idle", home, {.scale = 2}))),
          ghost_(fox_.player) {
        std::mt19937 random{7};
        for (const char* plant : {"tuft", "tuft", "tuft", "tuft", "daisy", "rose", "violet", "bush"})
            for (int i = 0; i < 9; ++i) {
                const Vec2 at{random() % window.w, random() % window.h};
                if (length(at - home) < 90) continue;
                group_.find(group_.add(art_, std::string{"meadow/"} + plant, at, {.scale = 2}))
                    ->player.seek(random() % 2000 * 1ms);
            }
    }

    void key(SDL_Keycode key, bool down) override {
        if (!down || key != SDLK_g) return;
        show_ghost_ = !show_ghost_;
        ghost_ = fox_.player;
        ghost_at_ = fox_.position;
        ghost_flipped_ = fox_.options.flip_x;
    }

    void click(Vec2 at) override {
        approach_ = {approach_.position(), at};
        if (at.x != fox_.position.x) fox_.options.flip_x = at.x < fox_.position.x;
        if (at.x != ghost_at_.x) ghost_flipped_ = at.x < ghost_at_.x;
        fox_.player.play(approach_.time_to_arrive() > 0s ? "walk" : "idle");
    }

    void update(Time dt) override {
        // The fox changes clip at the moment of arrival, which mostly falls inside a frame.
        const Time walking = std::clamp(approach_.time_to_arrive(), Time::zero(), dt);
        group_.advance(walking);
        approach_.time += dt;
        if (approach_.time_to_arrive() <= 0s) fox_.player.play("idle");
        group_.advance(dt - walking);
        fox_.position = approach_.position();
        target_.advance(dt);
    }

    void draw() override {
        stage_.fill({0, 0, window.w, window.h}, {112, 184, 96, 255});
        art_.draw("meadow/shadow", fox_.position, {.scale = 2});
        if (approach_.time_to_arrive() > 0s) art_.draw(target_, approach_.to, {.scale = 2});
        group_.draw({.sort_by_y = true});
        if (show_ghost_) haunt();
        stage_.footer(show_ghost_ ? "The ghost counts frames: try another rate.   G: hide it"
                                  : "Click anywhere.   G: add a ghost that counts frames");
    }

    void reloaded() override {
        target_.rebind(art_.atlas());
        ghost_.rebind(art_.atlas());
    }

    std::string report() const override {
        return sample::format("x=%.2f y=%.2f facing=%s clip=%s step=%zu", fox_.position.x, fox_.position.y,
                              fox_.options.flip_x ? "left" : "right", sample::short_name(fox_.player.clip()).c_str(),
                              fox_.player.step()) +
               (show_ghost_ ? sample::format(" ghost_x=%.2f ghost_step=%zu", ghost_at_.x, ghost_.step()) : "");
    }

private:
    /// The mistake on show: it takes every frame for 1/60 s.
    void haunt() {
        ghost_at_ = ghost_at_ + (approach_.to - ghost_at_) * 0.1F;
        ghost_.play(length(approach_.to - ghost_at_) > near_enough ? "walk" : "idle");
        ghost_.advance(1s / 60.0);
        art_.draw(ghost_, ghost_at_,
                  {.flip_x = ghost_flipped_, .scale = 2, .tint = {130, 190, 255, 255}, .alpha = 0.6F});
    }

    sample::Stage& stage_;
    const Sheet& art_;
    Group group_;
    Player target_;
    Sprite& fox_;
    Approach approach_;
    Player ghost_;
    Vec2 ghost_at_ = home;
    bool ghost_flipped_ = false;
    bool show_ghost_ = false;
};

}  // namespace

int main(int argc, char** argv) {
    return sample::run(argc, argv,
                       {.name = "flipsheet-chase",
                        .about = "A fox follows your clicks. G adds a ghost that moves by frames instead of by time.",
                        .size = window,
                        .start = [](sample::Stage& stage, const auto&) { return std::make_unique<Chase>(stage); }});
}
