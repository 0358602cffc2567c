#include "calls.hpp"

#include "runtime/base/files.hpp"
#include "runtime/base/guarded_reader.hpp"
#include "runtime/base/limits.hpp"

namespace flipsheet {
namespace {

/// A larger page gets its silhouette only if the game flashes, since that doubles its texture memory.
constexpr int most_pixels_ready_to_flash = 2048 * 2048;

/// `draw_quad` cuts diced frames, or joins them.
detail::Lens whole_lens() noexcept {
    detail::Lens lens;
    lens.whole = true;
    return lens;
}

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
    Texture spare;
    if (const Size room = extent().diced; software_ && room != Size{}) {
        limits::check_image(room.w, room.h);
        // Larger than any frame, since SDL rounds otherwise when it draws the whole of a texture.
        spare.reset(
            SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING, room.w + 1, room.h + 1));
        if (!spare) throw Error(std::string{"SDL cannot make a texture for diced frames: "} + SDL_GetError());
    }
    for (std::size_t i = 0; i < count; ++i) {
        const PageImage image = decode(i);
        pages[i].texel = {1.0 / image.size.w, 1.0 / image.size.h};
        if (spare) pages[i].image = image;
        pages[i].art.reset(sdl::make_texture(renderer_, image));
        if (image.size.w * image.size.h <= most_pixels_ready_to_flash || (i < pages_.size() && pages_[i].silhouette))
            pages[i].silhouette.reset(sdl::make_texture(renderer_, silhouette_of(image)));
    }
    pages_ = std::move(pages);
    spare_ = std::move(spare);
    joined_ = {};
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

FLIPSHEET_FLATTEN void Sheet::draw(const Player& player, Vec2 position, const DrawOptions& options) const noexcept {
    emit_player(player, nullptr, position, options, whole_lens(),
                [&](const Quad& quad) { draw_quad(quad, detail::resized(options)); });
}

void Sheet::draw(const Player& player, const Outfit& outfit, Vec2 position, const DrawOptions& options) const noexcept {
    emit_player(player, &outfit, position, options, whole_lens(),
                [&](const Quad& quad) { draw_quad(quad, detail::resized(options)); });
}

bool Sheet::draw(std::string_view frame, Vec2 position, const DrawOptions& options) const noexcept {
    const auto index = atlas().frame_index(frame);
    return index && draw(*index, position, options);
}

FLIPSHEET_FLATTEN bool Sheet::draw(std::size_t frame, Vec2 position, const DrawOptions& options) const noexcept {
    const std::vector<Frame>& frames = atlas().frames();
    if (frame >= frames.size()) return false;
    detail::emit_frame(frames[frame], {}, position, options, whole_lens(),
                       [&](const Quad& quad) { draw_quad(quad, detail::resized(options)); });
    return true;
}

// Only geometry lets the parts of a resized or diced frame share their very corners.
void Sheet::draw_quad(const Quad& quad, bool as_geometry) const noexcept {
    if (quad.diced && !software_) [[unlikely]] {
        const auto draw_piece = [this](const Quad& piece) { draw_quad(piece, true); };
        return detail::emit_diced(quad, detail::sink_of(draw_piece));
    }
    SDL_Texture* texture = quad.diced ? joined(quad) : texture_for(quad.page, quad.blend, quad.silhouette);
    if (!texture) return;
    if (software_ || !as_geometry) return sdl::copy_quad(renderer_, software_, texture, quad);
    std::array<SDL_Vertex, 4> vertices;
    sdl::write_vertices(vertices.data(), quad, pages_[quad.page].texel);
    sdl::draw_geometry(renderer_, texture, quad.blend, quad.filter, vertices, sdl::quad_indices.data());
}

}  // namespace flipsheet
