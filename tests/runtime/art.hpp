// Small pictures, atlases written from them without the editor's code, and a renderer whose pixels can be read.
#pragma once

#include "support/files.hpp"

#include <flipsheet/sdl.hpp>

namespace test {

/// Pixels are 0xAARRGGBB.
struct Art {
    flipsheet::Size size;
    std::vector<std::uint32_t> pixels;

    explicit Art(flipsheet::Size area, std::uint32_t color = 0) : size(area), pixels(area.w * area.h, color) {}
    std::uint32_t& at(int x, int y) { return pixels.at(y * size.w + x); }
    std::uint32_t at(int x, int y) const { return pixels.at(y * size.w + x); }
    /// Around the pixels that are not zero.
    flipsheet::Rect bounds() const;
};

/// A cell that is clear outside `part`, where every pixel has another opaque colour.
Art patterned(flipsheet::Size size, flipsheet::Rect part, std::uint8_t blue = 0);
/// Empty when they are the same; otherwise the first pixel that is not.
QString difference(const Art& actual, const Art& expected);
/// An uncompressed TGA file.
std::string encode(const Art& art);

struct Cell {
    std::string name;
    Art art;
    flipsheet::Vec2 pivot;
    bool trim = true;
    bool rotated = false;
    int page = 0;
    flipsheet::Borders borders;
};

/// Writes the atlas and its pages, `STEM.page0.tga`…, on which the cells touch one another and magenta fills the
/// rest. `clips` is the inside of the JSON list, and `more` is further members of `meta.flipsheet`.
fs::path write_atlas(const fs::path& path, const std::vector<Cell>& cells, const std::string& clips = {},
                     const std::string& more = {});

/// SDL's software renderer or, where FLIPSHEET_TEST_OPENGL is set, its OpenGL one, which needs a display.
class Screen {
public:
    explicit Screen(flipsheet::Size size = {128, 128});
    SDL_Renderer* renderer() const { return renderer_.get(); }
    bool opengl() const { return window_ != nullptr; }
    /// What has been drawn, after which the screen is clear again.
    Art take() const;

private:
    flipsheet::Size size_;
    std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> surface_{nullptr, SDL_FreeSurface};
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_{nullptr, SDL_DestroyWindow};
    std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> renderer_{nullptr, SDL_DestroyRenderer};
};

}  // namespace test
