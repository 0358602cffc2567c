#include "glade.hpp"

namespace fireflies {
namespace {

enum Layer : int { standing, in_front, glowing };

constexpr float step_seconds = 1.0F / 120;
constexpr float pace = 1.3F;  ///< The child's, against its walk's own.
constexpr int rare_worth = 5;
constexpr SDL_Color moonlit{150, 200, 225, 255};

float length(Vec2 vector) { return std::sqrt(vector.x * vector.x + vector.y * vector.y); }
Vec2 unit(Vec2 vector) { return vector == Vec2{} ? vector : vector * (1 / length(vector)); }

Vec2 inside_glade(Vec2 at) {
    return {std::clamp(at.x, 24.0F, glade_size.x - 24), std::clamp(at.y, 52.0F, glade_size.y - 22)};
}

Placed placed(const Sprite& sprite) { return {sprite.player, sprite.position, sprite.options}; }

}  // namespace

Glade::Glade(sample::Stage& stage, unsigned seed)
    : stage_(stage),
      art_(stage.art()),
      random_(seed),
      child_handle_(group_.add(art_, "kid/idle", home, {.snap = false})),
      child_(*group_.find(child_handle_)),
      net_handle_(group_.add(art_, "night/net", home)),
      net_(*group_.find(net_handle_)),
      wizard_(add_wizard()) {
    plant();
    for (int i = 0; i < 36; ++i) add_firefly(away_from_child(), i < 2 ? rare_worth : 1);
    move_child({});
}

/// The same character as the child, in another outfit.
Sprite& Glade::add_wizard() {
    const Handle wizard = group_.add(art_, "kid/idle", home + Vec2{34, 0}, {.snap = false});
    group_.outfit(wizard)->wear("hat", "wizard");
    group_.outfit(wizard)->wear("cloak", "violet");
    return *group_.find(wizard);
}

void Glade::plant() {
    for (const char* name :
         {"meadow/tuft", "meadow/tuft", "meadow/tuft", "meadow/daisy", "meadow/rose", "meadow/violet"})
        for (int i = 0; i < 22; ++i) {
            const Handle sprite = group_.add(art_, name, away_from_child(), {.tint = moonlit});
            group_.find(sprite)->player.seek(random_() % 2000 * 1ms);
        }
    for (int x = 0; x <= static_cast<int>(glade_size.x); x += 20) {
        group_.add(art_, "night/fir", {x, x % 40 == 0 ? 24 : 42});
        group_.add(art_, "meadow/bush", {x, glade_size.y + between(-4, 4)}, {.tint = moonlit});
    }
    for (int y = 60; y <= static_cast<int>(glade_size.y); y += 24)
        for (const float x : {0.0F, glade_size.x}) group_.add(art_, "night/fir", {x + between(-4, 4), y});
}

Vec2 Glade::away_from_child() {
    while (true) {
        const Vec2 at{between(24, glade_size.x - 24), between(52, glade_size.y - 22)};
        if (length(at - child_.position) > (hunted_ == 0s ? 30.0F : 120.0F)) return at;
    }
}

void Glade::add_firefly(Vec2 at, int worth) {
    const SDL_Color light = worth == 1 ? SDL_Color{255, 236, 90, 255} : SDL_Color{90, 220, 255, 255};
    const Handle sprite = group_.add(art_, "night/firefly", at, {.tint = light, .snap = false}, glowing);
    group_.find(sprite)->player.seek(random_() % 500 * 1ms);
    fireflies_.push_back({sprite, {between(-20, 20), between(-20, 20)}, worth});
}

void Glade::add_toad() {
    toads_.push_back({group_.add(art_, "night/hop", away_from_child(), {.snap = false}), {}});
    announce("A toad! Swat it away.");
}

void Glade::play_step(Vec2 steering, bool hunting) {
    time_ += step;
    if (hunting) hunted_ += step;
    group_.advance(step, [&](Handle sprite, const Event& event) {
        if (event.name == "footstep") stage_.play({{130, 70, 0.02F, 0.06F}});
        if (event.kind != Event::Kind::finished) return;
        if (sprite == child_handle_) {
            swinging_ = false;
        } else {
            group_.remove(sprite);
        }
    });
    move_child(hunting ? steering : Vec2{});
    wizard_.player.face(child_.position - wizard_.position);
    move_fireflies(hunting);
    if (!hunting) return meet_wizard();
    if (hunted_ > 5s + 10s * static_cast<int>(toads_.size())) add_toad();
    move_toads();
}

void Glade::swing() {
    if (swinging_ || !child_.player.replay("swing")) return;
    swinging_ = true;
    in_this_swing_ = 0;
    child_.player.set_speed(1);
    stage_.play({{600, 240, 0.07F, 0.08F}});
}

void Glade::move_child(Vec2 steering) {
    Player& player = child_.player;
    player.face(steering);  // Also in the middle of a swing, which goes on from where it was.
    if (steering != Vec2{}) aim_ = unit(steering);
    Vec2 velocity = aim_ * (player.flag("catch") ? 110 : 0);
    if (!swinging_) {
        player.play(steering == Vec2{} ? "idle" : "walk");
        player.set_speed(pace);
        velocity = aim_ * player.ground_speed() * pace;
    }
    child_.position = inside_glade(child_.position + velocity * step_seconds);
    child_.options.flash = time_ < dazed_until_ && time_ / 100ms % 2 == 1 ? 0.8F : 0;

    const auto hung = hang(player, "hand", child_.position, child_.options);
    net_.visible = hung.has_value();
    if (hung) {
        net_.position = hung->position;
        net_.options = hung->options;
    }
    group_.set_layer(net_handle_, swinging_ && player.facing() != Facing::up ? in_front : standing);
}

bool Glade::netted(const Sprite& sprite) const {
    return child_.player.flag("catch") && placed(net_).overlaps("hoop", placed(sprite), "body");
}

void Glade::move_fireflies(bool hunting) {
    for (std::size_t i = 0; i < fireflies_.size(); ++i) {
        Creature& firefly = fireflies_[i];
        Sprite& sprite = *group_.find(firefly.sprite);
        const bool rare = firefly.worth != 1;
        const Vec2 from_child = sprite.position - child_.position + Vec2{0, 10};
        Vec2 pull{between(-640, 640), between(-640, 640)};
        // They gather in fours, and shy away from the child.
        if (!rare && i % 4 != 3)
            pull = pull + unit(group_.find(fireflies_[i | 3].sprite)->position - sprite.position) * 45;
        if (length(from_child) < 48) pull = pull + unit(from_child) * (rare ? 420 : 130);
        pull = pull + (inside_glade(sprite.position + Vec2{0, 10}) - sprite.position - Vec2{0, 10}) * 60;
        firefly.velocity = firefly.velocity + pull * step_seconds;
        if (const float most = rare ? 76 : 40; length(firefly.velocity) > most)
            firefly.velocity = unit(firefly.velocity) * most;
        sprite.position = sprite.position + firefly.velocity * step_seconds;
        sprite.options.alpha = std::min(sprite.options.alpha + step_seconds, 1.0F);
        if (hunting && netted(sprite)) take(sprite, firefly.worth);
    }
}

void Glade::take(Sprite& firefly, int worth) {
    const int points = worth + in_this_swing_++;
    score_ += points;
    if (points > 1) announce(in_this_swing_ > 1 ? sample::format("%d in one swing!", in_this_swing_) : "A blue one!");
    const float pitch = 660 + 165 * static_cast<float>(in_this_swing_);
    stage_.play({{pitch, pitch * 1.5F, 0.06F}});
    group_.add(art_, "night/burst", firefly.position, {.tint = firefly.options.tint, .snap = false}, glowing);
    firefly.position = away_from_child();
    firefly.options.alpha = 0;

    for (; prizes_won_ < prizes.size() && score_ >= prizes[prizes_won_].score; ++prizes_won_) {
        const Prize& prize = prizes[prizes_won_];
        group_.outfit(child_handle_)->wear(prize.slot, prize.look);
        announce(sample::format("You win the %s %s!", prize.look, prize.slot));
        stage_.play({{523, 523, 0.08F}, {659, 659, 0.08F}, {1047, 1047, 0.2F}});
    }
}

void Glade::move_toads() {
    for (Creature& toad : toads_) {
        Sprite& sprite = *group_.find(toad.sprite);
        const Vec2 towards = unit(child_.position - sprite.position);
        const float speed = sprite.player.ground_speed();
        const bool flung = length(toad.velocity) > speed + 1;
        sprite.options.flash = flung ? 0.5F : 0;
        if (flung) {
            toad.velocity = toad.velocity * 0.98F;
        } else if (netted(sprite)) {
            ++swats_;
            toad.velocity = towards * -420;
            stage_.play({{220, 520, 0.12F, 0.2F}});
        } else if (!sprite.player.flag("air")) {
            toad.velocity = towards * speed;  // It aims while it sits, and cannot steer in the air.
            sprite.player.face(towards);
        } else if (time_ >= dazed_until_ && placed(sprite).overlaps("hit", placed(child_), "hurt")) {
            ++bumps_;
            dazed_until_ = time_ + 1500ms;
            toad.velocity = towards * -240;
            announce(score_ > 0 ? sample::format("Oof! %d got away.", std::min(score_, 5)) : "Oof!");
            score_ -= std::min(score_, 5);
            stage_.play({{330, 70, 0.25F, 0.25F}});
        }
        if (flung || sprite.player.flag("air"))
            sprite.position = inside_glade(sprite.position + toad.velocity * step_seconds);
    }
}

void Glade::meet_wizard() {
    for (const Creature& toad : toads_) {
        group_.add(art_, "night/burst", group_.find(toad.sprite)->position, {}, glowing);
        group_.remove(toad.sprite);
    }
    toads_.clear();
    const Vec2 way = child_.position - wizard_.position;
    wizard_.player.play(length(way) > 36 ? "walk" : "idle");
    wizard_.position = wizard_.position + unit(way) * wizard_.player.ground_speed() * step_seconds;
}

void Glade::announce(std::string news) {
    news_ = std::move(news);
    news_until_ = time_ + 1600ms;
}

void Glade::draw(const GroupView& view) {
    const auto shade = [&](const Sprite& sprite) {
        art_.draw("meadow/shadow", (sprite.position - view.camera) * view.zoom, {.scale = view.zoom * 0.6F});
    };
    shade(child_);
    shade(wizard_);
    for (const Creature& toad : toads_) shade(*group_.find(toad.sprite));
    group_.draw(view);
}

std::string Glade::report() {
    const Outfit& outfit = *group_.outfit(child_handle_);
    return sample::format(
        "x=%.1f y=%.1f clip=%s step=%zu catching=%d net_angle=%g net_flipped=%d score=%d hat=%s cloak=%s toads=%zu "
        "bumps=%d swats=%d",
        child_.position.x, child_.position.y, child_.player.clip().c_str(), child_.player.step(),
        child_.player.flag("catch"), net_.options.rotation, net_.options.flip_x, score_,
        std::string{outfit.look("hat")}.c_str(), std::string{outfit.look("cloak")}.c_str(), toads_.size(), bumps_,
        swats_);
}

}  // namespace fireflies
