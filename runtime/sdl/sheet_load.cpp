#include <flipsheet/sheet.hpp>
#include "runtime/atlas/atlas_json.hpp"
#include "runtime/base/decode.hpp"
#include "runtime/base/files.hpp"
#include "runtime/base/text.hpp"

namespace flipsheet {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::milliseconds time_between_looks{100};

SDL_Texture* make_texture(SDL_Renderer* renderer, const Pixels& pixels) {
    SDL_Texture* texture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, pixels.size.w, pixels.size.h);
    if (texture && SDL_UpdateTexture(texture, nullptr, pixels.data.get(), pixels.size.w * 4) == 0) {
        SDL_SetTextureUserData(texture, renderer);
        return texture;
    }
    const std::string reason = SDL_GetError();
    if (texture) SDL_DestroyTexture(texture);
    throw Error("SDL cannot make a " + std::to_string(pixels.size.w) + "x" + std::to_string(pixels.size.h) +
                " texture: " + reason);
}

bool is_software(SDL_Renderer* renderer) noexcept {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    return (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

}  // namespace

Sheet::Sheet(SDL_Renderer* renderer, const fs::path& path, ReadFile read)
    : renderer_(renderer),
      software_(is_software(renderer)),
      path_(path),
      read_(std::move(read)),
      stamp_(file_stamp(path)),
      atlas_(Atlas::load(path, read_)),
      pages_(load_pages(atlas_, false)) {
    for (const PageTexture& page : pages_) stamp_ += file_stamp(page.path);
}

Result<Sheet> Sheet::try_load(SDL_Renderer* renderer, const fs::path& path, ReadFile read) {
    return attempt([&] { return Sheet{renderer, path, std::move(read)}; });
}

std::vector<Sheet::PageTexture> Sheet::load_pages(const Atlas& atlas, bool check_hashes) const {
    std::vector<PageTexture> pages;
    for (const Page& page : atlas.pages()) {
        PageTexture& loaded = pages.emplace_back();
        loaded.path = beside(path_, page.image);
        in_file(loaded.path, [&] {
            loaded.file = read_binary_file(loaded.path, read_);
            const Pixels pixels = decode_image(loaded.file);
            if (check_hashes && page.hash && *page.hash != hash_pixels(pixels))
                throw Error("its pixels are not those that the atlas was exported with");
            loaded.size = pixels.size;
            loaded.texture.reset(make_texture(renderer_, pixels));
        });
    }
    for (const Frame& frame : atlas.frames())
        if (!frame.rect.empty() && !fits_on_page(frame, pages[frame.page].size))
            throw Error(pages[frame.page].path, "frame " + in_quotes(frame.name),
                        "its rectangle lies outside the image");
    return pages;
}

bool Sheet::files_changed() noexcept {
    std::uint64_t stamp = file_stamp(path_);
    for (const PageTexture& page : pages_) stamp += file_stamp(page.path);
    for (const fs::path& page : refused_pages_) stamp += file_stamp(page);
    return std::exchange(stamp_, stamp) != stamp;
}

bool Sheet::reload_if_changed() noexcept {
    const auto now = std::chrono::steady_clock::now();
    if (now < next_look_) return false;
    next_look_ = now + time_between_looks;
    return files_changed() && reload();
}

bool Sheet::reload() noexcept {
    const auto loaded = attempt([&] {
        Atlas atlas = Atlas::load(path_, read_);
        // Watched until they load, since the old atlas may not have had them.
        refused_pages_.clear();
        for (const Page& page : atlas.pages()) refused_pages_.push_back(beside(path_, page.image));
        pages_ = load_pages(atlas, true);
        refused_pages_.clear();
        return atlas;
    });
    if (loaded) atlas_ = *loaded;
    reload_error_ = loaded ? std::nullopt : std::optional{loaded.error()};
    return static_cast<bool>(loaded);
}

bool Sheet::restore_textures() noexcept {
    return static_cast<bool>(attempt([&] {
        for (PageTexture& page : pages_) page.texture.reset(make_texture(renderer_, decode_image(page.file)));
        return true;
    }));
}

}  // namespace flipsheet
