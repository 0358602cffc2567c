#include "world.hpp"

#include "level.hpp"

namespace platformer {

using namespace std::chrono_literals;

World::World(sample::Stage& stage) : stage_(stage), art_(stage.art()), hero_(art_.atlas(), "fox/idle") {
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column) {
            const Vec2 foot = foot_of(column, row);
            switch (map[row][column]) {
                case 'P': start_ = foot; break;
                case 'F': flag_ = group_.add(art_, "world/flag", foot, {.scale = 2}); break;
                case 's': slimes_.push_back({group_.add(art_, "world/slime", foot, {}, 1), foot}); break;
                case 'o': coins_.push_back(group_.add(art_, "world/coin", foot)); break;
                default: break;
            }
        }
    body_ = Body{start_};
}

void World::play_step(Controls& controls, Time now) {
    if (won_) controls = {};
    if (!won_) played_ += step;
    dazed_ -= std::min(dazed_, step);
    tallness_ *= 0.8F;

    const bool was_grounded = body_.grounded;
    if (body_.move(controls, now)) {
        ++jumps_;
        tallness_ = 0.25F;
        stage_.play({{260, 560, 0.1F}});
    }
    if (controls.run != 0 && !showing("attack")) pose_.flip_x = controls.run < 0;
    const bool landed = body_.grounded && !was_grounded;
    if (landed) tallness_ = -0.25F;
    choose_clip(controls.run != 0, landed);

    for (const Event& event : hero_.advance(step)) {
        if (event.name != "footstep") continue;
        ++footsteps_;
        stage_.play({{130, 70, 0.03F}});
    }
    group_.advance(step, [&](Handle sprite, const Event& event) {
        if (event.kind == Event::Kind::finished) group_.remove(sprite);
    });

    const Placed hero{hero_, body_.feet, pose_};
    const auto touches = [&](Handle handle) {
        const Sprite* thing = group_.find(handle);
        return thing && hero.overlaps("hurt", {thing->player, thing->position, thing->options}, "touch");
    };
    for (const Handle coin : coins_) {
        if (!touches(coin)) continue;
        ++taken_;
        replace(coin, "world/glint");
        stage_.play({{990, 990, 0.04F}, {1320, 1320, 0.1F}});
    }
    if (!won_ && touches(flag_)) {
        won_ = true;
        stage_.play({{523, 523, 0.12F}, {659, 659, 0.12F}, {784, 784, 0.12F}, {1047, 1047, 0.4F}});
    }
    move_slimes(hero);
    if (body_.feet.y > (rows + 2) * tile) send_back();
}

void World::attack() {
    if (won_ || showing("attack") || !hero_.replay("attack")) return;
    stage_.play({{700, 200, 0.08F}});
}

void World::choose_clip(bool running, bool landed) {
    if (showing("attack")) return;
    if (!body_.grounded) {
        hero_.play(body_.fall_speed < 0 ? "jump" : "fall");
    } else if (running) {
        hero_.play("run");
    } else if (landed) {
        hero_.play("land");
    } else if (!showing("land")) {
        hero_.play(won_ ? "cheer" : "idle");
    }
}

void World::move_slimes(const Placed& hero) {
    for (Slime& slime : slimes_) {
        Sprite* sprite = group_.find(slime.sprite);
        if (!sprite) continue;
        const int ahead = tile_at(slime.feet.x + 16 * slime.pace);
        const int floor = tile_at(slime.feet.y);
        if (solid(ahead, floor - 1) || !solid(ahead, floor)) slime.pace = -slime.pace;
        slime.feet.x += slime.pace;
        sprite->options.flip_x = slime.pace < 0;
        const Placed enemy{sprite->player, slime.feet, sprite->options};
        if (hero.overlaps("hit", enemy, "hurt")) {
            sprite->position = slime.feet;
            replace(slime.sprite, "world/splash");
            stage_.play({{320, 60, 0.2F, 0.25F}});
        } else if (!won_ && hero.overlaps("hurt", enemy, "hit")) {
            send_back();
        }
    }
    std::erase_if(slimes_, [&](const Slime& slime) { return !group_.find(slime.sprite); });
}

void World::send_back() {
    ++setbacks_;
    body_ = Body{start_};
    dazed_ = 1s;
    stage_.play({{440, 80, 0.4F, 0.25F}});
}

void World::replace(Handle sprite, std::string_view effect) {
    if (art_.atlas().find_clip(effect)) group_.add(art_, effect, group_.find(sprite)->position);
    group_.remove(sprite);
}

// Only the picture is stretched: hits are tested with `pose_`, so a landing does not widen the fox.
DrawOptions World::look() const {
    DrawOptions options = pose_;
    if (std::abs(tallness_) > 0.02F) options.stretch = {1 - tallness_, 1 + tallness_};
    if (dazed_ / 100ms % 2 == 1) options.flash = static_cast<float>(sample::seconds(dazed_));
    return options;
}

void World::draw(Vec2 camera, float between, bool boxes) {
    for (const Slime& slime : slimes_)
        if (Sprite* sprite = group_.find(slime.sprite))
            sprite->position = slime.feet - Vec2{slime.pace * (1 - between), 0};
    group_.draw({.camera = camera});
    art_.draw(hero_, hero_at(between) - camera, look());
    if (!boxes) return;
    art_.draw_debug(hero_, hero_at(between) - camera, pose_);
    group_.for_each(
        [&](Handle, const Sprite& thing) { art_.draw_debug(thing.player, thing.position - camera, thing.options); });
}

void World::draw_score() const {
    const std::string coins = sample::format("%d / %zu", taken_, coins_.size());
    art_.draw("world/coin", {20, 38});
    stage_.text(coins, {36, 13});
    if (dazed_ > 0s) stage_.text("Ouch! Back to the start.", {8 * tile, 13}, {sample::white, 2, 0.5F});
    if (won_)
        stage_.banner("You made it!",
                      sample::format("%s coins in %.1f s.   R: again", coins.c_str(), sample::seconds(played_)));
}

std::string World::report() const {
    return sample::format(
        "x=%g y=%g vy=%g grounded=%d clip=%s step=%zu jumps=%d footsteps=%d coins=%d slimes=%zu setbacks=%d won=%d "
        "stretch=%.2f flash=%.1f",
        body_.feet.x, body_.feet.y, body_.fall_speed, body_.grounded, sample::short_name(hero_.clip()).c_str(),
        hero_.step(), jumps_, footsteps_, taken_, slimes_.size(), setbacks_, won_, look().stretch.y, look().flash);
}

}  // namespace platformer
