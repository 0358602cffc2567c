#include "calls.hpp"

#include "runtime/base/files.hpp"
#include "runtime/base/guarded_reader.hpp"

namespace flipsheet {
namespace {

/// A larger page gets its silhouette only if the game flashes, since that doubles its texture memory.
constexpr int most_pixels_ready_to_flash = 2048 * 2048;

}  // namespace

Sheet::Sheet(SDL_Renderer* renderer, const std::filesystem::path& path, ReadFile read)
    : BasicSheet(path, std::move(read)), renderer_(renderer), software_(sdl::is_software(renderer)) {
    load_pages();
}

Result<Sheet> Sheet::try_load(SDL_Renderer* renderer, const std::filesystem::path& path, ReadFile read) {
    return attempt([&] { return Sheet{renderer, path, guarded(std::move(read))}; });
}

void Sheet::use_pages(std::size_t count, const DecodePage& decode) {
    std::vector<PageTextures> pages(count);
    for (std::size_t i = 0; i < count; ++i) {
        const PageImage image = decode(i);
        pages[i].texel = {1.0 / image.size.w, 1.0 / image.size.h};
        pages[i].art.reset(sdl::make_texture(renderer_, image));
        if (image.size.w * image.size.h <= most_pixels_ready_to_flash || (i < pages_.size() && pages_[i].silhouette))
            pages[i].silhouette.reset(sdl::make_texture(renderer_, silhouette_of(image)));
    }
    pages_ = std::move(pages);
}

bool Sheet::restore_textures() noexcept {
    return static_cast<bool>(attempt([&] {
        decode_pages_again();
        return true;
    }));
}

bool Sheet::prepare_flash() noexcept {
    for (std::size_t page = 0; page < pages_.size(); ++page)
        if (!texture_for(page, Blending::normal, true)) return false;
    return true;
}

SDL_Texture* Sheet::texture_for(std::size_t page, Blending blend, bool silhouette) const noexcept {
    const PageTextures& textures = pages_[page];
    // Other blends would show the colour that was spread into clear pixels.
    if (!silhouette && (blend == Blending::normal || blend == Blending::add)) return textures.art.get();
    Texture& texture = silhouette ? textures.silhouette : textures.exact;
    if (!texture) {
        const auto made = attempt([&] {
            return sdl::make_texture(renderer_, silhouette ? silhouette_of(exact_page(page)) : exact_page(page));
        });
        if (made) texture.reset(*made);
    }
    return texture.get();
}

void Sheet::draw(const Player& player, Vec2 position, const DrawOptions& options) const noexcept {
    if (const Shown what = shown(player); what.frame) draw(*what.frame, what.step->offset, position, options);
}

bool Sheet::draw(std::string_view frame, Vec2 position, const DrawOptions& options) const noexcept {
    const auto index = atlas().frame_index(frame);
    return index && draw(*index, position, options);
}

bool Sheet::draw(std::size_t frame, Vec2 position, const DrawOptions& options) const noexcept {
    const std::vector<Frame>& frames = atlas().frames();
    if (frame < frames.size()) draw(frames[frame], {}, position, options);
    return frame < frames.size();
}

FLIPSHEET_FLATTEN void Sheet::draw(const Frame& frame, Vec2 offset, Vec2 position,
                                   const DrawOptions& options) const noexcept {
    // Only geometry lets the pieces of a resized frame share their very corners.
    const bool as_geometry = !software_ && detail::resized(options);
    detail::emit_frame(frame, offset, position, options, detail::Lens{}, [&](const Quad& quad) {
        SDL_Texture* texture = texture_for(quad.page, quad.blend, quad.silhouette);
        if (!texture) return;
        if (!as_geometry) return sdl::copy_quad(renderer_, software_, texture, quad);
        std::array<SDL_Vertex, 4> vertices;
        sdl::write_vertices(vertices.data(), quad, pages_[quad.page].texel);
        sdl::draw_geometry(renderer_, texture, quad.blend, quad.filter, vertices, sdl::quad_indices.data());
    });
}

}  // namespace flipsheet
