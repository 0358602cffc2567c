// Sheets, groups and hot reload for a renderer of your own. Link flipsheet::runtime; it needs no SDL.
//
//     flipsheet::PixelSheet sheet{"hero.json"};
//     for (const flipsheet::PageImage& page : sheet.pages()) textures.push_back(upload(page));
//     sheet.quads(hero, {x, y}, {.flip_x = facing_left}, [&](const flipsheet::Quad& quad) {
//         draw(textures[quad.page], quad.source, quad.corners, quad.color);
//     });
#pragma once

#include <flipsheet/basic_group.hpp>
#include <flipsheet/clock.hpp>
#include <flipsheet/placed.hpp>

namespace flipsheet {

/// An atlas with its pages in memory.
class PixelSheet final : public BasicSheet {
public:
    /// Throws `Error`. With `read`, the atlas and its pages come through that function.
    explicit PixelSheet(const std::filesystem::path& path, ReadFile read = {});
    static Result<PixelSheet> try_load(const std::filesystem::path& path, ReadFile read = {});

    /// New ones whenever a reload returns true.
    const std::vector<PageImage>& pages() const noexcept { return pages_; }

private:
    void use_pages(std::size_t count, const DecodePage& decode) override;

    std::vector<PageImage> pages_;
};

using QuadGroup = BasicGroup<PixelSheet>;

}  // namespace flipsheet
