// An `.aseprite` file, parsed. Its pixels are still as the file stores them: views into the file's bytes.
#pragma once

#include "core/image/image.hpp"

#include "runtime/import/timeline.hpp"

#include <map>

namespace flipsheet::core::aseprite {

/// In the order of the file's numbers.
enum class Blend : std::uint8_t {
    normal,
    multiply,
    screen,
    overlay,
    darken,
    lighten,
    dodge,
    burn,
    hard_light,
    soft_light,
    difference,
    exclusion,
    hue,
    saturation,
    colour,
    luminosity,
    addition,
    subtract,
    divide
};

/// The value is the number of bytes in a pixel.
enum class Depth : std::uint8_t { indexed = 1, grey = 2, rgba = 4 };

struct Layer {
    enum class Kind : std::uint8_t { image, group, tilemap };
    std::string path;  ///< Unique: `Body/Arm`.
    Kind kind = Kind::image;
    std::optional<std::size_t> parent;
    bool visible = true;
    bool background = false;
    bool reference = false;
    Blend blend = Blend::normal;
    int opacity = 255;
    std::uint32_t tileset = 0;
};

struct StoredPixels {
    Size size;
    std::string_view bytes;
    bool compressed = true;
};

/// How a tilemap's entries are read.
struct TileBits {
    std::size_t bytes = 4;
    std::uint32_t id = 0;
    std::uint32_t flip_x = 0;
    std::uint32_t flip_y = 0;
    std::uint32_t diagonal = 0;
};

struct Cel {
    int x = 0;
    int y = 0;
    int opacity = 255;
    int z_index = 0;
    StoredPixels pixels;  ///< Of a tilemap, its entries.
    std::optional<TileBits> tiles;
    std::string_view text;
};

struct Tileset {
    Size tile;
    std::uint32_t count = 0;
    std::string_view bytes;  ///< One vertical strip, compressed. Empty when it is in another file.
    bool zero_is_empty = true;
};

using Colours = std::array<Pixel, 256>;

struct SpriteFrame {
    std::map<std::size_t, Cel> cels;  ///< By layer.
    std::shared_ptr<const Colours> palette;
};

struct Sprite {
    Size size;
    Depth depth = Depth::rgba;
    std::uint8_t clear_index = 0;
    bool groups_blend = false;  ///< A group is composed first, then drawn with its own opacity and mode.
    std::vector<Layer> layers;  ///< Bottom first, and a group before its contents.
    std::vector<SpriteFrame> frames;
    std::map<std::uint32_t, Tileset> tilesets;
    Timeline timeline;
    std::vector<std::string> warnings;
};

/// `file` must outlive the result. Throws `Error`.
Sprite parse_sprite(std::string_view file);

/// Draws `count` pixels of `source` over `target`, with Aseprite's rounding.
void blend_row(Pixel* target, const Pixel* source, int count, Blend mode, int opacity);
/// The product of two numbers in which 255 stands for one, rounded.
constexpr int times(int a, int b) {
    const int product = a * b + 128;
    return ((product >> 8) + product) >> 8;
}

}  // namespace flipsheet::core::aseprite
