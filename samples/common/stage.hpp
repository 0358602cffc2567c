// What a sample plays on: a window, its atlases, text and sound.
#pragma once

#include "speaker.hpp"

#include <flipsheet/sdl.hpp>

#include <list>

namespace sample {

inline constexpr SDL_Color white{255, 248, 230, 255};
inline constexpr SDL_Color gold{255, 208, 64, 255};
inline constexpr SDL_Color grey{160, 166, 196, 255};
inline constexpr SDL_Color shade{22, 16, 36, 170};

struct TextStyle {
    SDL_Color color = white;
    int scale = 2;
    float align = 0;  ///< The part of the text's width that lies left of its position: 0.5 centres it.
};

class Stage {
public:
    /// Throws `flipsheet::Error`, as do `load`, `load_sample` and `save_picture`. `programs` is the game's own folder.
    Stage(const std::string& title, flipsheet::Size size, double fps, unsigned seed, std::filesystem::path programs);

    /// The atlas that all samples share. Its names begin with their project's, as in "fox/run".
    const flipsheet::Sheet& art() const { return *art_; }
    /// The sheet lives as long as the stage, and is reloaded when its files change.
    const flipsheet::Sheet& load(const std::filesystem::path& atlas);
    /// Loads one of the atlases that the build exported.
    const flipsheet::Sheet& load_sample(const std::string& name);

    void fill(const flipsheet::RectF& rect, SDL_Color color) const;
    /// `at` is on the top edge of the text. What is wider than `room` is left out. Returns the width.
    float text(std::string_view text, flipsheet::Vec2 at, const TextStyle& style = {}, float room = 1e9F) const;
    /// A headline and a line under it, across the middle of the window.
    void banner(std::string_view headline, std::string_view detail) const;
    /// A line of help and the game rate, along the bottom.
    void footer(std::string_view help, int scale = 2) const;
    void play(std::initializer_list<Tone> tones) const { speaker_.play(tones); }
    unsigned seed() const { return seed_; }

    // For the loop.
    double fps() const { return fps_; }
    void set_fps(double fps);
    /// Returns true when an atlas is new.
    bool reload();
    void restore_textures();
    void begin_picture();
    void show_picture();
    void save_picture(const std::string& path);

private:
    struct Video {
        Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
        ~Video();
    };
    template <class T>
    using Owned = std::unique_ptr<T, void (*)(T*)>;

    void make_canvas();

    Video video_;
    std::filesystem::path programs_;
    flipsheet::Size size_;
    double fps_ = 0;
    unsigned seed_;
    Owned<SDL_Window> window_;
    Owned<SDL_Renderer> renderer_;
    Owned<SDL_Texture> canvas_{nullptr, SDL_DestroyTexture};  ///< Of the game's size, whatever the window's.
    std::list<flipsheet::Sheet> sheets_;
    const flipsheet::Sheet* art_ = nullptr;
    std::string reload_error_;
    Speaker speaker_;
};

#if defined(__MINGW32__) && !defined(__clang__)
#define SAMPLE_PRINTF [[gnu::format(gnu_printf, 1, 2)]]  // There `printf` means Microsoft's old one, which has no %zu.
#elif defined(__GNUC__)
#define SAMPLE_PRINTF [[gnu::format(printf, 1, 2)]]
#else
#define SAMPLE_PRINTF
#endif

/// As `printf`, into a string.
SAMPLE_PRINTF std::string format(const char* pattern, ...);

}  // namespace sample
