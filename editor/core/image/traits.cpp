#include "core/image/traits.hpp"

#include "core/base/names.hpp"
#include "core/image/spill.hpp"

#include <flipsheet/error.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace flipsheet::core {
namespace {

constexpr int blocks = Traits::side * Traits::side;

/// FNV-1a, a value at a time.
struct RollingHash {
    std::uint64_t state = 0xCBF2'9CE4'8422'2325;
    void add(std::uint64_t value) { state = (state ^ value) * 0x100'0000'01B3; }
    std::uint32_t result() const { return static_cast<std::uint32_t>(state ^ state >> 32); }
};

struct BlockSums {
    std::int64_t pixels = 0;
    std::int64_t brightness = 0;  ///< Eight times each pixel's.
};

std::uint8_t sketch_of(BlockSums sums, double block_area) {
    if (sums.pixels == 0) return 0;
    // The root gives thin art, in a roomy frame, its share of the levels.
    const double full = std::sqrt(std::min(static_cast<double>(sums.pixels) / block_area, 1.0));
    return static_cast<std::uint8_t>(std::lround(full * 15) << 4 | sums.brightness / sums.pixels / (8 * 16));
}

}  // namespace

Traits traits_of(const Picture& picture) {
    const Rect art = picture.art;
    RollingHash outline;
    outline.add(static_cast<std::uint64_t>(art.w));
    RollingHash lines = outline;
    std::array<BlockSums, blocks> sums{};
    std::vector<int> columns;
    columns.reserve(static_cast<std::size_t>(art.w));
    for (int x = art.x; x < art.right(); ++x) columns.push_back(x * Traits::side / picture.size.w);
    const Pixel* above = nullptr;
    for (int y = 0; y < art.h; ++y) {
        const Pixel* row = picture.image->row(picture.place.y + y) + picture.place.x;
        BlockSums* block_row = sums.data() + std::ptrdiff_t{(art.y + y) * Traits::side / picture.size.h} * Traits::side;
        const int* column = columns.data();
        for (int x = 0; x < art.w; ++x) {
            const Pixel pixel = row[x];
            const unsigned seen = pixel != 0 ? 1 : 0;
            outline.add(seen);
            lines.add(seen | (x > 0 && row[x - 1] != pixel ? 2U : 0U) | (above && above[x] != pixel ? 4U : 0U));
            block_row[column[x]].pixels += seen;
            block_row[column[x]].brightness += 2 * (pixel & 255) + 5 * (pixel >> 8 & 255) + (pixel >> 16 & 255);
        }
        above = row;
    }
    let_go(picture.image);
    Traits traits{outline.result(), lines.result()};
    const double block_area = static_cast<double>(area(picture.size)) / blocks;
    std::transform(sums.begin(), sums.end(), traits.sketch.begin(),
                   [&](BlockSums block) { return sketch_of(block, block_area); });
    return traits;
}

double sketch_distance(const Traits& a, const Traits& b) {
    int difference = 0;
    int covered = 1;
    const std::uint8_t* other = b.sketch.data();
    for (const int one : a.sketch) {
        const int two = *other++;
        const int fuller = std::max(one, two) >> 4;
        const int emptier = std::min(one, two) >> 4;
        difference += 15 * (fuller - emptier) + emptier * std::abs((one & 15) - (two & 15));
        covered += 15 * fuller;
    }
    return static_cast<double>(difference) / covered;
}

std::string to_string(const Traits& traits) {
    std::string text = hex_text(traits.outline, 8) + hex_text(traits.lines, 8);
    for (const std::uint8_t block : traits.sketch) text += hex_text(block, 2);
    return text;
}

Traits parse_traits(std::string_view text) {
    constexpr std::size_t length = 16 + 2 * blocks;
    if (text.size() != length || text.find_first_not_of("0123456789abcdefABCDEF") != std::string_view::npos)
        throw Error("it must be " + std::to_string(length) + " hexadecimal digits");
    Traits traits;
    const auto take = [&](auto& number) {
        std::from_chars(text.data(), text.data() + 2 * sizeof number, number, 16);
        text.remove_prefix(2 * sizeof number);
    };
    take(traits.outline);
    take(traits.lines);
    for (std::uint8_t& block : traits.sketch) take(block);
    return traits;
}

}  // namespace flipsheet::core
