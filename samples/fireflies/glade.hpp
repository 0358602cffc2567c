// The rules: a child with a net, fireflies and toads, in steps of a fixed length.
#pragma once

#include "common/game.hpp"

#include <algorithm>
#include <random>

namespace fireflies {

using namespace flipsheet;
using namespace std::chrono_literals;

inline constexpr Time step = Time{1s} / 120;
inline constexpr Vec2 glade_size{480, 380};
inline constexpr Vec2 home{226, 200};

/// What the child wears from a score on.
struct Prize {
    int score;
    const char* slot;
    const char* look;
};
inline constexpr std::array<Prize, 4> prizes{
    {{15, "hat", "straw"}, {60, "cloak", "red"}, {140, "hat", "toadstool"}, {240, "hat", "crown"}}};

class Glade {
public:
    Glade(sample::Stage& stage, unsigned seed);

    /// `steering` is the keys' direction. Unless `hunting`, the child stands and the wizard comes to talk.
    void play_step(Vec2 steering, bool hunting);
    void swing();
    void draw(const GroupView& view);

    Vec2 child_at() const { return child_.position; }
    int score() const { return score_; }
    /// A line about what has just happened; mostly empty.
    std::string_view news() const { return time_ < news_until_ ? std::string_view{news_} : std::string_view{}; }
    std::string report();

private:
    struct Creature {
        Handle sprite;
        Vec2 velocity;
        int worth = 0;
    };

    float between(float least, float most) {
        return least + (most - least) * static_cast<float>(random_() % 1000) / 1000;
    }
    Vec2 away_from_child();
    Sprite& add_wizard();
    void plant();
    void add_firefly(Vec2 at, int worth);
    void add_toad();
    void move_child(Vec2 steering);
    void move_fireflies(bool hunting);
    void move_toads();
    void meet_wizard();
    bool netted(const Sprite& sprite) const;
    void take(Sprite& firefly, int worth);
    void announce(std::string news);

    sample::Stage& stage_;
    const Sheet& art_;
    std::mt19937 random_;
    Group group_;
    Handle child_handle_;
    Sprite& child_;
    Handle net_handle_;
    Sprite& net_;
    Sprite& wizard_;
    std::vector<Creature> fireflies_;
    std::vector<Creature> toads_;
    Time time_{};
    Time hunted_{};
    Time dazed_until_{};
    Time news_until_{};
    std::string news_;
    Vec2 aim_{0, 1};
    bool swinging_ = false;
    int in_this_swing_ = 0;
    int score_ = 0;
    int bumps_ = 0;
    int swats_ = 0;
    std::size_t prizes_won_ = 0;
};

}  // namespace fireflies
