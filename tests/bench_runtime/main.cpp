// The runtime against what a game would write by hand. The two take turns, and each time is the median of its turns.
#include "heap.hpp"

#include <flipsheet/sdl.hpp>

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <random>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace {

using namespace flipsheet;

constexpr int clip_length = 8;
constexpr Time frame = Time{std::chrono::seconds{1}} / 60;

class Stopwatch {
public:
    template <class Work>
    void time(const Work& work) {
        const auto start = std::chrono::steady_clock::now();
        work();
        times_.push_back(std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - start}.count());
    }
    double median() {
        std::sort(times_.begin(), times_.end());
        return times_[times_.size() / 2];
    }

private:
    std::vector<double> times_;
};

/// Frames of 8x8 on a page of 64x64, in 12 fps clips `c0`, `c1`… with a box on each step and an event on the first.
std::string atlas_text(int count) {
    std::string entries;
    std::string frames;
    std::string clips;
    const auto append = [](std::string& text, const char* pattern, auto... values) {
        std::array<char, 300> piece{};
        text.append(piece.data(), std::snprintf(piece.data(), piece.size(), pattern, values...));
    };
    for (int i = 0; i < count; ++i) {
        const char* comma = i == 0 ? "" : ",";
        const bool first = i % clip_length == 0;
        append(entries,
               R"(%s"f%d": {"frame": {"x": %d, "y": %d, "w": 8, "h": 8}, "rotated": false, "trimmed": true,
               "spriteSourceSize": {"x": 1, "y": 2, "w": 8, "h": 8}, "sourceSize": {"w": 10, "h": 10}})",
               comma, i, i % 8 * 8, i / 8 % 8 * 8);
        append(frames, R"(%s{"name": "f%d", "pivot": [5, 10]})", comma, i);
        if (first) append(clips, R"(%s{"name": "c%d", "frame_time": "12fps", "steps": [)", comma, i / clip_length);
        append(clips, R"({"frame": "f%d", %s"boxes": [{"name": "hit", "rect": [0, 0, 8, 8]}]}%s)", i,
               first ? R"("events": [{"name": "footstep"}], )" : "", (i + 1) % clip_length == 0 ? "]}" : ",");
    }
    return R"({"frames": {)" + entries + R"(}, "meta": {"image": "page.tga", "size": {"w": 64, "h": 64},
        "flipsheet": {"version": 1, "frames": [)" +
           frames + R"(], "clips": [)" + clips + "]}}}";
}

std::optional<std::string> read_generated(const std::filesystem::path& path) {
    if (path.extension() == ".json") return atlas_text(64);
    return std::string{"\0\0\2\0\0\0\0\0\0\0\0\0\x40\0\x40\0\x20\x28", 18} + std::string(64 * 64 * 4, '\xFF');
}

void bench_drawing(SDL_Renderer* renderer) {
    struct Plain {
        SDL_Rect source;
        SDL_Rect target;
        SDL_Color tint;
        SDL_RendererFlip flip;
    };
    const Sheet sheet{renderer, "atlas.json", read_generated};
    SDL_Texture* texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, 64, 64);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    std::mt19937 random{1};
    const auto below = [&](int count) { return static_cast<int>(random() % count); };
    Group group;
    std::vector<Plain> plain;
    for (int i = 0; i < 50'000; ++i) {
        const int clip = below(8);
        const auto byte = [&] { return static_cast<Uint8>(below(256)); };
        const Plain& one = plain.emplace_back(Plain{{below(8) * 8, clip * 8, 8, 8},
                                                    {below(632), below(472), 8, 8},
                                                    {byte(), byte(), byte(), 255},
                                                    static_cast<SDL_RendererFlip>(below(2))});
        const Handle sprite = group.add(sheet, "c" + std::to_string(clip), {one.target.x, one.target.y},
                                        {.flip_x = one.flip != SDL_FLIP_NONE, .tint = one.tint});
        group.find(sprite)->player.seek(frame * below(40));
    }
    // What SDL itself takes for the one call, with its vertices made beforehand: no group can be faster.
    std::vector<SDL_Vertex> vertices;
    std::vector<int> indices;
    for (const Plain& one : plain) {
        for (const int corner : {0, 1, 2, 0, 2, 3}) indices.push_back(static_cast<int>(vertices.size()) + corner);
        for (const Vec2 corner : {Vec2{0, 0}, Vec2{8, 0}, Vec2{8, 8}, Vec2{0, 8}}) {
            const Vec2 at = Vec2{one.target.x, one.target.y} + corner;
            vertices.push_back({{at.x, at.y}, one.tint, {corner.x / 64, corner.y / 64}});
        }
    }
    Stopwatch bare;
    Stopwatch ours;
    Stopwatch theirs;
    Stopwatch singly;
    for (int turn = 0; turn < 31; ++turn) {
        singly.time([&] {
            group.for_each([&](Handle, const Sprite& one) { sheet.draw(one.player, one.position, one.options); });
        });
        SDL_RenderPresent(renderer);
        bare.time([&] {
            SDL_RenderGeometry(renderer, texture, vertices.data(), static_cast<int>(vertices.size()), indices.data(),
                               static_cast<int>(indices.size()));
        });
        SDL_RenderPresent(renderer);
        theirs.time([&] {
            for (const Plain& one : plain) {
                SDL_SetTextureColorMod(texture, one.tint.r, one.tint.g, one.tint.b);
                SDL_RenderCopyEx(renderer, texture, &one.source, &one.target, 0, nullptr, one.flip);
            }
        });
        SDL_RenderPresent(renderer);
        ours.time([&] { group.draw(); });
        SDL_RenderPresent(renderer);
    }
    std::printf(
        "| Submitting 50,000 tinted sprites on OpenGL | %.2f ms | %.2f ms, one `SDL_RenderCopyEx` each from ready "
        "rectangles "
        "| %.2f× as fast |\n",
        ours.median(), theirs.median(), theirs.median() / ours.median());

    std::printf("| Of that, the `SDL_RenderGeometry` call alone | %.2f ms | | %.2f× as fast |\n", bare.median(),
                theirs.median() / bare.median());
    std::printf(
        "| The same sprites, against drawing their players one by one | %.2f ms | %.2f ms, one `Sheet::draw` each | "
        "%.2f× as fast |\n",
        ours.median(), singly.median(), singly.median() / ours.median());

    std::size_t allocations = 0;
    int hits = 0;
    for (int turn = 0; turn < 6; ++turn) {
        const std::size_t before = heap::use().allocations;
        group.advance(frame, [&](Handle, const Event&) { ++hits; });
        group.for_each([&](Handle, const Sprite& sprite) {
            hits += Placed{sprite.player, sprite.position, sprite.options}.overlaps("hit", {0, 0, 99, 99}) ? 1 : 0;
        });
        group.draw({.sort_by_y = turn % 2 == 1});
        allocations += heap::use().allocations - before;
        SDL_RenderPresent(renderer);
    }
    std::printf(
        "| Allocations, SDL's included, in 6 frames of those sprites: `advance`, queries (%d events and hits), "
        "`draw` | %zu | | |\n",
        hits, allocations);
}

/// One in fifty of the sprites is on the screen, and the camera moves.
void bench_world(SDL_Renderer* renderer) {
    const Sheet sheet{renderer, "atlas.json", read_generated};
    std::mt19937 random{1};
    Group group;
    for (int i = 0; i < 100'000; ++i) {
        const Vec2 position{random() % 4580, random() % 3450};
        const Handle sprite = group.add(sheet, "c" + std::to_string(random() % 8), position);
        group.find(sprite)->player.seek(frame * (random() % 40));
    }
    const auto draw = [&](const char* name, GroupView view) {
        Stopwatch submitting;
        Stopwatch whole;
        for (int turn = 0; turn < 31; ++turn) {
            view.camera = {2000 + 3 * turn, 1500 + turn};
            whole.time([&] {
                submitting.time([&] { group.draw(view); });
                SDL_RenderPresent(renderer);
            });
        }
        std::printf("| A world of 100,000 with 2,000 in view%s: submitting | %.2f ms | | |\n", name,
                    submitting.median());
        std::printf("| A world of 100,000 with 2,000 in view%s: until presented | %.2f ms | | |\n", name,
                    whole.median());
    };
    draw("", {});
    draw(", sorted by y", {.sort_by_y = true});
    Stopwatch advancing;
    for (int turn = 0; turn < 101; ++turn) advancing.time([&] { group.advance(frame); });
    std::printf("| Advancing that group | %.2f ms | | |\n", advancing.median());
}

/// The page is uncompressed, so the time is nearly all the runtime's own work and the upload.
void bench_page(SDL_Renderer* renderer) {
    std::string page{"\0\0\2\0\0\0\0\0\0\0\0\0\0\x08\0\x08\x20\x28", 18};
    for (int y = 0; y < 2048; ++y)
        for (int x = 0; x < 2048; ++x) page.append(4, std::hypot(x % 64 - 32, y % 64 - 32) < 26 ? '\xFF' : '\0');
    const ReadFile read = [&](const std::filesystem::path& path) {
        return path.extension() == ".tga" ? page
                                          : R"({"frames": {"f": {"frame": {"x": 0, "y": 0, "w": 2048, "h": 2048}}},
            "meta": {"image": "page.tga"}})";
    };
    Stopwatch loading;
    for (int turn = 0; turn < 7; ++turn) loading.time([&] { const Sheet sheet{renderer, "atlas.json", read}; });
    std::printf("| Loading a 2048x2048 page of discs | %.0f ms | | |\n", loading.median());
}

/// Two exports of the same art, each frame in turn. The times are the processor's, so they count Mesa's drawing.
void bench_diced(SDL_Renderer* renderer, const char* plain, const char* diced) {
    constexpr std::size_t count = 500;
    const std::array<Sheet, 2> sheets{Sheet{renderer, plain}, Sheet{renderer, diced}};
    if (sheets[0].atlas().frames().size() != sheets[1].atlas().frames().size())
        throw Error("the atlases' frames differ");
    for (const float rotation : {0.0F, 20.0F}) {
        std::array<Group, 2> groups;
        std::array<std::size_t, 2> quads{};
        std::array<std::size_t, 2> calls{};
        std::array<double, 2> submitting{};
        std::array<double, 2> whole{};
        for (std::size_t side = 0; side < 2; ++side) {
            std::mt19937 random{1};
            for (std::size_t i = 0; i < count; ++i) {
                const std::size_t picture = i * sheets[side].atlas().frames().size() / count;
                groups[side].add(sheets[side], picture, {100 + random() % 440, 200 + random() % 260},
                                 {.rotation = rotation, .filter = Filter::linear});
            }
            groups[side].quads({}, [&](const Sheet&, const Quad&) { ++quads[side]; });
        }
        constexpr int turns = 15;
        for (int turn = -2; turn < 2 * turns; ++turn) {
            const auto now = [] { return static_cast<double>(std::clock()) * 1000 / CLOCKS_PER_SEC; };
            const std::size_t side = turn & 1;
            const double start = now();
            calls[side] = groups[side].draw();
            const double submitted = now();
            std::uint32_t pixel = 0;
            const SDL_Rect corner{0, 0, 1, 1};
            SDL_RenderReadPixels(renderer, &corner, SDL_PIXELFORMAT_ARGB8888, &pixel, 4);  // Waits for the drawing.
            if (turn < 0) continue;
            submitting[side] += (submitted - start) / turns;
            whole[side] += (now() - start) / turns;
        }
        const char* pose = rotation == 0 ? "upright" : "turned";
        std::printf(
            "| 500 diced sprites, %s, in %zu quads and %zu calls: submitting | %.2f ms | %.2f ms, plain, in %zu calls "
            "| %.1f× the time |\n",
            pose, quads[1], calls[1], submitting[1], submitting[0], calls[0], submitting[1] / submitting[0]);
        std::printf("| The same, until drawn | %.0f ms | %.0f ms | %.2f× the time |\n", whole[1], whole[0],
                    whole[1] / whole[0]);
    }
}

void bench_advancing() {
    struct Timer {
        const std::vector<float>* steps;
        float time;
        unsigned index;
    };
    const Atlas atlas = Atlas::parse(atlas_text(64));
    const std::vector<std::vector<float>> clips(8, std::vector<float>(clip_length, 1.0F / 12));
    std::mt19937 random{1};
    std::vector<Player> players;
    std::vector<Timer> timers;
    for (int i = 0; i < 100'000; ++i) {
        const auto clip = random() % 8;
        const auto step = static_cast<unsigned>(random() % clip_length);
        const float into = static_cast<float>(random() % 1000) / 12'000;
        timers.push_back({&clips[clip], into, step});
        players.emplace_back(atlas, "c" + std::to_string(clip)).seek(std::chrono::duration<double>{step / 12.0 + into});
    }
    Stopwatch ours;
    Stopwatch theirs;
    for (int turn = 0; turn < 31; ++turn) {
        theirs.time([&] {
            for (int update = 0; update < 10; ++update)
                for (Timer& timer : timers)
                    for (timer.time += 1.0F / 60; timer.time >= (*timer.steps)[timer.index];) {
                        timer.time -= (*timer.steps)[timer.index];
                        if (++timer.index == timer.steps->size()) timer.index = 0;
                    }
        });
        ours.time([&] {
            for (int update = 0; update < 10; ++update)
                for (Player& player : players) player.advance(frame);
        });
    }
    std::size_t agree = 0;
    for (std::size_t i = 0; i < players.size(); ++i) agree += players[i].step() == timers[i].index ? 1 : 0;
    if (agree < players.size() * 99 / 100) throw Error("the timers and the players did not play the same");
    std::printf("| Advancing 100,000 players | %.2f ms | %.2f ms, a float timer and an index | %.2f× the time |\n",
                ours.median() / 10, theirs.median() / 10, ours.median() / theirs.median());
}

void bench_loading() {
    const std::array<std::string, 2> texts{atlas_text(10'000), atlas_text(100'000)};
    std::array<Stopwatch, 2> times;
    std::array<double, 2> megabytes{};
    for (int turn = 0; turn < 22; ++turn) {
        const std::size_t before = heap::use().peak = heap::use().bytes;
        std::optional<Atlas> atlas;
#ifdef __GLIBC__
        malloc_trim(0);  // Else only the small atlas would get memory that is already mapped. A game's has none.
#endif
        times[turn % 2].time([&] { atlas = Atlas::parse(texts[turn % 2]); });
        megabytes[turn % 2] = static_cast<double>(heap::use().peak - before) / 1e6;
    }
    std::printf("| Loading 100,000 frames: time | %.0f ms | %.1f ms, 10,000 frames | %.1f× |\n", times[1].median(),
                times[0].median(), times[1].median() / times[0].median());
    std::printf("| Loading 100,000 frames: peak heap | %.0f MB | %.1f MB, 10,000 frames | %.1f× |\n", megabytes[1],
                megabytes[0], megabytes[1] / megabytes[0]);
}

}  // namespace

// With PLAIN.json DICED.json it compares those two instead.
int main(int argc, char** argv) {
    const bool compares = argc == 3;
    heap::watch_sdl();
    std::puts("| Benchmark | Flipsheet | Against | Ratio |\n|---|---|---|---|");
    if (!compares) {
        bench_loading();
        bench_advancing();
    }
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");  // Naming a driver turns it off, which would slow the peer.
    SDL_Renderer* renderer =
        SDL_CreateRenderer(SDL_CreateWindow("", 0, 0, 640, 480, SDL_WINDOW_HIDDEN), -1, SDL_RENDERER_ACCELERATED);
    if (!renderer) {
        std::fprintf(stderr, "Drawing needs a display with OpenGL, such as xvfb-run's: %s\n", SDL_GetError());
        return 1;
    }
    if (compares) {
        bench_diced(renderer, argv[1], argv[2]);
    } else {
        bench_drawing(renderer);
        bench_world(renderer);
        bench_page(renderer);
    }
    SDL_Quit();
    return 0;
}
