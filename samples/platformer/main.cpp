// The keys, the fixed step, the camera and the scenery. The rules are in body.cpp and world.cpp.
#include "level.hpp"
#include "world.hpp"

#include <set>

namespace platformer {
namespace {

constexpr Size window{576, 360};

class Platformer : public sample::Game {
public:
    explicit Platformer(sample::Stage& stage)
        : stage_(stage), art_(stage.art()), world_(std::make_unique<World>(stage)) {}

    void key(SDL_Keycode key, bool down) override {
        if (!down) {
            held_.erase(key);
            return;
        }
        held_.insert(key);
        if (key == SDLK_SPACE || key == SDLK_UP) controls_.jump_pressed = stepped_ + ahead_;
        if (key == SDLK_x) world_->attack();
        if (key == SDLK_b) boxes_ = !boxes_;
        if (key == SDLK_r) world_ = std::make_unique<World>(stage_);
    }

    void update(Time dt) override {
        for (ahead_ += dt; ahead_ >= step; ahead_ -= step, stepped_ += step) {
            controls_.run = (held_.contains(SDLK_RIGHT) ? 1 : 0) - (held_.contains(SDLK_LEFT) ? 1 : 0);
            controls_.jump_held = held_.contains(SDLK_SPACE) || held_.contains(SDLK_UP);
            world_->play_step(controls_, stepped_);
        }
    }

    void draw() override {
        const Vec2 camera{std::clamp(std::round(world_->hero_at(between()).x) - window.w * 0.5F, 0.0F,
                                     float{columns * tile - window.w}),
                          0};
        draw_scenery(camera.x);
        draw_tiles(camera);
        world_->draw(camera, between(), boxes_);
        world_->draw_score();
        stage_.footer("Left, Right: run   Space, Up: jump   X: attack   B: boxes   R: restart", 1);
    }

    void reloaded() override { world_->reloaded(); }

    std::string report() const override {
        return world_->report() + sample::format(" drawn_x=%.2f", world_->hero_at(between()).x);
    }

private:
    float between() const { return static_cast<float>(sample::seconds(ahead_) * steps_a_second); }

    void draw_scenery(float camera) const {
        for (int band = 0; band < 15; ++band) {
            const auto mix = [&](int top, int bottom) { return static_cast<Uint8>(top + (bottom - top) * band / 9); };
            stage_.fill(
                {0, 24.0F * band, window.w, 24},
                band < 10 ? SDL_Color{mix(92, 206), mix(164, 232), mix(236, 248), 255} : SDL_Color{206, 232, 248, 255});
        }
        const auto strip = [&](std::string_view name, float top, float shift) {
            const float x = -std::fmod(std::round(shift), float{window.w});
            art_.draw(name, {x, top});
            art_.draw(name, {x + window.w, top});
        };
        strip("scenery/clouds", 0, camera * 0.08F + static_cast<float>(sample::seconds(stepped_)) * 4);
        strip("scenery/mountains", 96, camera * 0.15F);
        strip("scenery/wood", 160, camera * 0.4F);
    }

    void draw_tiles(Vec2 camera) const {
        for (int row = 0; row < rows; ++row)
            for (int column = tile_at(camera.x); column <= std::min(tile_at(camera.x + window.w), columns - 1);
                 ++column) {
                const Vec2 foot = foot_of(column, row) - camera;
                const bool odd = (column * column / 3 + row) % 2 == 1;
                switch (map[row][column]) {
                    case '#':
                        art_.draw(
                            std::string{solid(column, row - 1) ? "world/soil" : "world/grass"} + (odd ? "1" : "2"),
                            foot);
                        if (!solid(column - 1, row)) art_.draw("world/cliff", foot);
                        if (!solid(column + 1, row)) art_.draw("world/cliff", foot, {.flip_x = true});
                        break;
                    case 'B': art_.draw("world/bricks", foot); break;
                    case '*': art_.draw("world/bush", foot); break;
                    case '\'': art_.draw("world/daisy", foot); break;
                    case ',': art_.draw("world/rose", foot); break;
                    case '"': art_.draw("world/tuft", foot); break;
                    default: break;
                }
            }
    }

    sample::Stage& stage_;
    const Sheet& art_;
    std::unique_ptr<World> world_;
    std::set<SDL_Keycode> held_;
    Controls controls_;
    Time stepped_{};  ///< The time that the world has been played up to.
    Time ahead_{};    ///< How far the clock is past that.
    bool boxes_ = false;
};

}  // namespace
}  // namespace platformer

int main(int argc, char** argv) {
    return sample::run(
        argc, argv,
        {.name = "flipsheet-platformer",
         .about = "Reach the flag. Left and Right run, Space or Up jumps, X attacks, B shows boxes and R restarts.",
         .size = platformer::window,
         .start = [](sample::Stage& stage, const auto&) { return std::make_unique<platformer::Platformer>(stage); }});
}
