// Plays every clip of an atlas, on cards or as a crowd.
#include "cards.hpp"

#include <random>

namespace gallery {
namespace {

using sample::format;

constexpr Size window{960, 600};
constexpr RectF whole_window{0, 0, window.w, window.h};

class Gallery : public sample::Game {
public:
    Gallery(sample::Stage& stage, const std::string& atlas)
        : stage_(stage),
          title_(atlas.empty() ? "fox.json" : atlas.substr(atlas.find_last_of("/\\") + 1)),
          sheet_(atlas.empty() ? stage.load_sample("fox") : stage.load(sample::utf8_path(atlas))),
          cards_(stage, sheet_, {12, 48, window.w - 24, window.h - 86}),
          random_(stage.seed()) {}

    void key(SDL_Keycode key, bool down) override {
        if (!down) return;
        if (key == SDLK_SPACE) paused_ = !paused_;
        if (key == SDLK_b) boxes_ = !boxes_;
        if (key == SDLK_x) flipped_ = !flipped_;
        if (key == SDLK_LEFT || key == SDLK_RIGHT) cards_.turn_page(key == SDLK_LEFT ? -1 : 1);
        if (key == SDLK_c) gather(crowd_.size() == 0 ? 500 : 0);
        if (key == SDLK_UP && crowd_.size() < 64'000) gather(crowd_.size() * 2);
        if (key == SDLK_DOWN && crowd_.size() > 125) gather(crowd_.size() / 2);
    }

    void update(Time dt) override {
        if (paused_) return;
        cards_.update(dt);
        crowd_.advance(dt, [&](Handle sprite, const Event& event) {
            if (event.kind != Event::Kind::finished) return;
            crowd_.remove(sprite);
            add_to_crowd();
        });
    }

    void draw() override {
        stage_.fill(whole_window, {32, 33, 56, 255});
        const Atlas& atlas = sheet_.atlas();
        std::string facts = format("clips: %zu   frames: %zu", atlas.clips().size(), atlas.frames().size());
        if (crowd_.size() > 0) {
            facts = format("sprites: %zu   draw calls: %zu", crowd_.size(), crowd_.draw({.sort_by_y = true}));
            stage_.footer("C: cards   Up, Down: more, fewer   Space: pause");
        } else {
            cards_.draw(boxes_, flipped_);
            if (cards_.pages() > 1) facts += format("   page %d of %d", cards_.page() + 1, cards_.pages());
            stage_.footer(format("B: boxes   X: flip   Space: pause%s%s", atlas.clips().empty() ? "" : "   C: crowd",
                                 cards_.pages() > 1 ? "   Left, Right: page" : ""));
        }
        stage_.fill({0, 0, window.w, 38}, sample::shade);
        stage_.text(title_, {12, 12}, {sample::gold}, 440);
        stage_.text(facts, {window.w - 12, 12}, {sample::white, 2, 1});
    }

    void reloaded() override { cards_.deal(); }

    std::string report() const override {
        std::string text = format("cards=%zu page=%d events=%d crowd=%zu", cards_.all().size(), cards_.page(),
                                  cards_.events(), crowd_.size());
        for (const Card& card : cards_.all())
            if (card.player) text += " clip:" + card.name + "=" + std::to_string(card.player->step());
        return text;
    }

private:
    int below(std::size_t count) { return static_cast<int>(random_() % count); }

    void gather(std::size_t count) {
        crowd_.clear();
        for (std::size_t i = 0; i < count; ++i)
            if (Sprite* sprite = crowd_.find(add_to_crowd()))
                sprite->player.seek(sprite->player.time_left_in_step() * below(100) / 25);
    }

    Handle add_to_crowd() {
        const std::vector<Clip>& clips = sheet_.atlas().clips();
        if (clips.empty()) return {};
        const Clip& clip = clips[below(clips.size())];
        const auto pale = [&] { return static_cast<Uint8>(255 - below(90)); };
        return crowd_.add(sheet_, clip.name, {below(window.w), 50 + below(window.h - 50)},
                          {.flip_x = below(2) == 0,
                           .scale = scale_to_fit(bounds_of(sheet_.atlas(), clip), {64, 64}, 2),
                           .tint = {pale(), pale(), pale(), 255}});
    }

    sample::Stage& stage_;
    std::string title_;
    const Sheet& sheet_;
    Cards cards_;
    Group crowd_;
    std::mt19937 random_;
    bool paused_ = false;
    bool boxes_ = true;
    bool flipped_ = false;
};

}  // namespace
}  // namespace gallery

int main(int argc, char** argv) {
    return sample::run(argc, argv,
                       {.name = "flipsheet-gallery",
                        .about = "Plays every clip of an atlas, or of the sample fox, and follows each new export.",
                        .size = gallery::window,
                        .start =
                            [](sample::Stage& stage, const sample::Options& options) {
                                return std::make_unique<gallery::Gallery>(stage, options.atlas);
                            },
                        .takes_atlas = true});
}
