// A whole game: slimes come from both sides. The arrow keys run, and Space swings. With --demo it plays itself.
#include <flipsheet/sdl.hpp>

#include <SDL.h>

#include <iostream>

namespace {

constexpr int width = 360;
constexpr int height = 200;
constexpr int ground = 164;

struct Game {
    flipsheet::Sheet fox_art;
    flipsheet::Sheet world_art;
    flipsheet::Player fox{fox_art.atlas(), "idle"};
    flipsheet::Vec2 position{width / 2, ground};
    flipsheet::DrawOptions look{};
    flipsheet::Group slimes{};
    float next_slime = 0;
    int spawned = 0;
    int score = 0;

    void update(flipsheet::Time dt, int run, bool swing) {
        const float seconds = std::chrono::duration<float>{dt}.count();
        if (fox_art.reload_if_changed()) fox.rebind(fox_art.atlas());
        world_art.reload_if_changed();

        // "attack" goes on to "idle" by itself.
        if (fox.clip() != "attack") {
            if (run != 0) look.flip_x = run < 0;
            position.x = std::clamp(position.x + run * 110 * seconds, 0.0F, float{width});
            swing ? fox.replay("attack") : fox.play(run != 0 ? "run" : "idle");
        }
        fox.advance(dt);
        look.flash = std::max(look.flash - 3 * seconds, 0.0F);

        next_slime -= seconds;
        if (next_slime < 0) {
            next_slime = 2;
            slimes.add(world_art, "slime", {spawned++ % 2 == 0 ? width + 20 : -20, ground});
        }
        slimes.for_each([&](flipsheet::Handle, flipsheet::Sprite& slime) { move_slime(slime, seconds); });
        slimes.advance(dt, [&](flipsheet::Handle slime, const flipsheet::Event& event) {
            if (event.kind == flipsheet::Event::Kind::finished) slimes.remove(slime);
        });
    }

    // The boxes "hit" and "hurt" were drawn in the editor.
    void move_slime(flipsheet::Sprite& slime, float seconds) {
        if (slime.player.clip() != "slime") return;
        slime.options.flip_x = slime.position.x > position.x;
        slime.position.x += (slime.options.flip_x ? -40 : 40) * seconds;
        const flipsheet::Placed hero{fox, position, look};
        const flipsheet::Placed enemy{slime.player, slime.position, slime.options};
        if (hero.overlaps("hit", enemy, "hurt")) {
            ++score;
            slime.player.play("splash");
        } else if (enemy.overlaps("hit", hero, "hurt")) {
            score = 0;
            look.flash = 1;
            slime.player.play("splash");
        }
    }

    void draw(SDL_Renderer* renderer) {
        SDL_SetRenderDrawColor(renderer, 140, 200, 235, 255);
        SDL_RenderClear(renderer);
        for (int x = 18; x < width; x += 36) world_art.draw("grass1", {x, height});
        for (int coin = 0; coin < score; ++coin) world_art.draw("coin", {14 + coin % 17 * 20, 32 + coin / 17 * 20});
        slimes.draw();
        fox_art.draw(fox, position, look);
        SDL_RenderPresent(renderer);
    }
};

void play(SDL_Renderer* renderer, bool demo) {
    Game game{{renderer, ART_FOLDER "fox.json"}, {renderer, ART_FOLDER "world.json"}};
    flipsheet::Clock clock{60};
    const Uint8* keys = SDL_GetKeyboardState(nullptr);
    for (int frame = 0; !SDL_QuitRequested() && !keys[SDL_SCANCODE_ESCAPE] && !(demo && frame == 160); ++frame) {
        SDL_FlushEvents(SDL_WINDOWEVENT, SDL_LASTEVENT);  // Only the state of the keys is used.
        if (demo) {
            game.update(std::chrono::milliseconds{33}, 0, true);
        } else {
            game.update(clock.tick(), keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT], keys[SDL_SCANCODE_SPACE]);
        }
        game.draw(renderer);
    }
    std::cout << "score " << game.score << '\n';
}

}  // namespace

int main(int argc, char** argv) {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window* window = SDL_CreateWindow("Starter", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 3 * width,
                                          3 * height, SDL_WINDOW_RESIZABLE);
    SDL_Renderer* renderer = window ? SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC) : nullptr;
    int status = 0;
    try {
        if (!renderer) throw flipsheet::Error(SDL_GetError());
        SDL_RenderSetLogicalSize(renderer, width, height);
        play(renderer, argc > 1 && std::string_view{argv[1]} == "--demo");
    } catch (const flipsheet::Error& error) {
        std::cerr << error.what() << '\n';
        status = 1;
    }
    SDL_Quit();
    return status;
}
