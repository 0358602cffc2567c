#pragma once

#include <flipsheet/basic_sheet.hpp>
#include <flipsheet/placed.hpp>

// Linking flipsheet::sdl3 defines this.
#ifdef FLIPSHEET_SDL3
#include <SDL3/SDL_render.h>
#elif defined(SDL_BLENDMODE_BLEND)  // A macro in SDL3 alone.
#error "With SDL3, link flipsheet::sdl3, or define FLIPSHEET_SDL3 for every file."
#else
#include <SDL_render.h>
#endif

namespace flipsheet {

/// `QuadOptions`, which describes each field, with SDL's own types for colours and blending.
struct DrawOptions {
    bool flip_x = false;
    bool flip_y = false;
    float scale = 1;
    float rotation = 0;
    SDL_Color tint{255, 255, 255, 255};
    float alpha = 1;
    SDL_BlendMode blend = SDL_BLENDMODE_BLEND;
    Filter filter = Filter::nearest;
    bool snap = true;
    Vec2 stretch{1, 1};
    float flash = 0;
    SDL_Color flash_color{255, 255, 255, 255};
    Vec2 size{own_size, own_size};
    bool tile = false;

    /// So that the options used for drawing also place boxes and points.
    operator Pose() const noexcept { return {flip_x, flip_y, scale, rotation, snap, stretch}; }
    operator QuadOptions() const noexcept {
        const auto plain = [](SDL_Color color) { return Rgba8{color.r, color.g, color.b, color.a}; };
        return {flip_x, flip_y, scale,   rotation, plain(tint),        alpha, static_cast<Blending>(blend),
                filter, snap,   stretch, flash,    plain(flash_color), size,  tile};
    }
};

/// An atlas with its pages as textures. Destroy it before its renderer. `BasicSheet` has `atlas()` and hot reload.
class Sheet : public BasicSheet {
public:
    /// Throws `Error`. With `read`, the atlas and its pages come through that function.
    Sheet(SDL_Renderer* renderer, const std::filesystem::path& path, ReadFile read = {});
    static Result<Sheet> try_load(SDL_Renderer* renderer, const std::filesystem::path& path, ReadFile read = {});
    Sheet(Sheet&&) = default;
    Sheet& operator=(Sheet&&) = default;
    virtual ~Sheet() = default;

    /// `position` is where the pivot lands. A player of another atlas is drawn by its clip's name and its step,
    /// clamped; when this atlas lacks that clip, nothing is drawn.
    void draw(const Player& player, Vec2 position, const DrawOptions& options = {}) const noexcept;
    /// Draws a dressed character.
    void draw(const Player& player, const Outfit& outfit, Vec2 position,
              const DrawOptions& options = {}) const noexcept;
    /// Draws a frame by its name, or by its index in `atlas().frames()`. Returns false when there is none.
    bool draw(std::string_view frame, Vec2 position, const DrawOptions& options = {}) const noexcept;
    bool draw(std::size_t frame, Vec2 position, const DrawOptions& options = {}) const noexcept;
    /// Draws a player or a frame on another player's point, as `hang` places it. Give it what the holder was drawn
    /// with. Returns false when there is no such point or frame.
    template <class What>
    bool draw_on(const What& what, const Player& holder, std::string_view point, Vec2 position,
                 const DrawOptions& options = {}) const noexcept {
        const auto hung = hang(holder, point, position, options);
        if constexpr (std::is_same_v<What, Player>) {
            if (hung) draw(what, hung->position, hung->options);
            return hung.has_value();
        } else {
            return hung && draw(what, hung->position, hung->options);
        }
    }
    /// Outlines the step's boxes, and marks its points and the pivot. Give it what `draw` was given.
    void draw_debug(const Player& player, Vec2 position, const DrawOptions& options = {}) const noexcept;

    /// Null when there is no such page. Drawing changes its colour, blend mode and filter, and a reload replaces it.
    SDL_Texture* texture(std::size_t page = 0) const noexcept {
        return page < pages_.size() ? pages_[page].art.get() : nullptr;
    }
    /// Makes the textures again. Call it on `SDL_RENDER_DEVICE_RESET`. It reads no file.
    bool restore_textures() noexcept;
    /// A flash needs a second texture for each page. One of over 2048x2048 pixels gets it at its first flash, unless
    /// this has made it sooner.
    bool prepare_flash() noexcept;

private:
    friend class Group;
    struct DestroyTexture {
        void operator()(SDL_Texture* texture) const noexcept { SDL_DestroyTexture(texture); }
    };
    using Texture = std::unique_ptr<SDL_Texture, DestroyTexture>;
    struct PageTextures {
        Vec2 texel;  ///< The size of one pixel, in texture coordinates.
        Texture art;
        mutable Texture silhouette;
        mutable Texture exact;
        PageImage image;  ///< Only while there is a `spare_`.
    };
    struct Joined {
        const Frame* frame = nullptr;
        bool silhouette = false;
        bool exact = false;
        bool operator==(const Joined&) const = default;
    };

    void use_pages(std::size_t count, const DecodePage& decode) final;
    /// Null when it cannot be made.
    SDL_Texture* texture_for(std::size_t page, Blending blend, bool silhouette) const noexcept;
    SDL_Texture* joined(const Quad& quad) const noexcept;
    void draw_quad(const Quad& quad, bool as_geometry) const noexcept;

    SDL_Renderer* renderer_;
    bool software_;
    std::vector<PageTextures> pages_;
    Texture spare_;          ///< In which the software renderer's diced frames are put together.
    mutable Joined joined_;  ///< What it holds.
};

}  // namespace flipsheet
