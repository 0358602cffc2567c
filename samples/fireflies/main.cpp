// The keys, the camera and the wizard's dialog. The rules are in glade.cpp.
#include "glade.hpp"

#include <set>

namespace fireflies {
namespace {

constexpr Size window{800, 600};
constexpr Time round_length = 60s;
constexpr float near_zoom = 6;
constexpr float far_zoom = 3;

class Fireflies : public sample::Game {
public:
    explicit Fireflies(sample::Stage& stage) : stage_(stage), glade_(std::make_unique<Glade>(stage, stage.seed())) {}

    void key(SDL_Keycode key, bool down) override {
        if (!down) {
            held_.erase(key);
            return;
        }
        held_.insert(key);
        if (key != SDLK_SPACE) return;
        if (hunting()) {
            glade_->swing();
        } else if (rounds_ == 0 || talked_ > 1s) {  // So that a last swing does not close the dialog.
            if (rounds_ > 0) glade_ = std::make_unique<Glade>(stage_, stage_.seed() + rounds_);
            ++rounds_;
            left_ = round_length;
            talked_ = {};
        }
    }

    void update(Time dt) override {
        for (ahead_ += dt; ahead_ >= step; ahead_ -= step) {
            const auto held = [&](SDL_Keycode key) { return held_.contains(key) ? 1 : 0; };
            glade_->play_step({held(SDLK_RIGHT) - held(SDLK_LEFT), held(SDLK_DOWN) - held(SDLK_UP)}, hunting());
            hunting() ? left_ -= step : talked_ += step;
            if (!hunting()) best_ = std::max(best_, glade_->score());
            const float wanted = hunting() ? far_zoom : near_zoom;
            zoom_ = std::abs(wanted - zoom_) < 0.004F ? wanted : zoom_ + (wanted - zoom_) * 0.05F;
            focus_ = focus_ + (glade_->child_at() - focus_) * 0.06F;
        }
    }

    void draw() override {
        const Vec2 seen = Vec2{window.w, window.h} * (1 / zoom_);
        const Vec2 corner = focus_ - seen * 0.5F;
        const Vec2 camera{std::clamp(corner.x, 0.0F, glade_size.x - seen.x),
                          std::clamp(corner.y, 0.0F, glade_size.y + 8 - seen.y)};
        stage_.fill({0, 0, window.w, window.h}, {30, 62, 70, 255});
        glade_->draw({.camera = camera, .sort_by_y = true, .zoom = zoom_});
        hunting() ? draw_score() : draw_dialog();
        stage_.footer("Arrows: walk   Space: swing the net");
    }

    void reloaded() override {}  // All its players are in a group, which follows by itself.

    std::string report() const override {
        return glade_->report() + sample::format(" left=%.1f zoom=%.1f best=%d", sample::seconds(left_), zoom_, best_);
    }

private:
    bool hunting() const { return left_ > 0s; }

    void draw_panel(Vec2 corner, Vec2 size) const {
        stage_.art().draw("night/panel", corner, {.scale = 2, .size = size * 0.5F});
    }

    void draw_score() const {
        draw_panel({12, 12}, {250, 52});
        stage_.text(sample::format("Light %d", glade_->score()), {30, 28}, {sample::gold, 3});
        stage_.text(sample::format("%.0f s", std::ceil(sample::seconds(left_))), {246, 28},
                    {left_ < 10s ? SDL_Color{255, 110, 110, 255} : sample::white, 3, 1});
        stage_.text(glade_->news(), {window.w / 2, 110}, {sample::white, 3, 0.5F});
    }

    /// The panel opens, and then the words come letter by letter.
    void draw_dialog() const {
        const auto time = static_cast<float>(sample::seconds(talked_));
        const Vec2 size = Vec2{28, 28} + Vec2{692, 132} * std::min(time * 5, 1.0F);
        draw_panel(Vec2{window.w / 2, 478} - size * 0.5F, size);
        auto letters = static_cast<std::size_t>(std::max(time - 0.2F, 0.0F) * 140);
        float y = 420;
        for (const std::string& line : speech()) {
            const bool last = line.starts_with("Space");
            stage_.text(std::string_view{line}.substr(0, letters), {66, y}, {last ? sample::gold : sample::white});
            letters -= std::min(letters, line.size());
            y += 32;
        }
    }

    std::array<std::string, 4> speech() const {
        if (rounds_ == 0)
            return {"My lantern is out! Will you net me some fireflies?",
                    "Several in one swing shine brighter, and so do the blue.", "You have a minute. Mind the toads.",
                    "Space: begin"};
        const auto next = std::find_if(prizes.begin(), prizes.end(), [&](const Prize& it) { return it.score > best_; });
        return {sample::format("That makes %d lights for my lantern. Thank you!", glade_->score()),
                sample::format("Your best is %d.", best_),
                next == prizes.end()
                    ? "You have won all that I had to give."
                    : sample::format("Bring me %d, and the %s %s is yours.", next->score, next->look, next->slot),
                "Space: again"};
    }

    sample::Stage& stage_;
    std::unique_ptr<Glade> glade_;
    std::set<SDL_Keycode> held_;
    Time ahead_{};   ///< How far the clock is past the last step.
    Time left_{};    ///< Of the round.
    Time talked_{};  ///< Since the dialog opened.
    unsigned rounds_ = 0;
    int best_ = 0;
    float zoom_ = near_zoom;
    Vec2 focus_ = home;
};

}  // namespace
}  // namespace fireflies

int main(int argc, char** argv) {
    return sample::run(
        argc, argv,
        {.name = "flipsheet-fireflies",
         .about = "Net fireflies for a minute. The arrow keys walk, and Space swings the net.",
         .size = fireflies::window,
         .start = [](sample::Stage& stage, const auto&) { return std::make_unique<fireflies::Fireflies>(stage); }});
}
