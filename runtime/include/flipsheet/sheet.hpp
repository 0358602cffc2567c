#pragma once

#include <flipsheet/player.hpp>
#include <flipsheet/space.hpp>

#include <SDL_render.h>

namespace flipsheet {

enum class Filter : std::uint8_t { nearest, linear };

struct DrawOptions {
    bool flip_x = false;
    bool flip_y = false;
    float scale = 1;
    float rotation = 0;  ///< Clockwise degrees about the pivot.
    SDL_Color tint{255, 255, 255, 255};
    float alpha = 1;
    SDL_BlendMode blend = SDL_BLENDMODE_BLEND;
    Filter filter = Filter::nearest;

    /// So that the options used for drawing also place boxes and points.
    operator Pose() const noexcept { return {flip_x, flip_y, scale, rotation}; }
};

/// An atlas with its pages as textures. Destroy it before its renderer.
class Sheet {
public:
    /// Throws `Error`. With `read`, the atlas and its pages come through that function.
    Sheet(SDL_Renderer* renderer, const std::filesystem::path& path, ReadFile read = {});
    static Result<Sheet> try_load(SDL_Renderer* renderer, const std::filesystem::path& path, ReadFile read = {});

    const Atlas& atlas() const noexcept { return atlas_; }

    /// `position` is where the pivot lands. A player of another atlas is drawn by its clip's name and its step,
    /// clamped; when this atlas lacks that clip, nothing is drawn.
    void draw(const Player& player, Vec2 position, const DrawOptions& options = {}) const noexcept;
    /// Draws a frame by name. Returns false when there is none.
    bool draw(std::string_view frame, Vec2 position, const DrawOptions& options = {}) const noexcept;
    /// Outlines the step's boxes, and marks its points and the pivot. Give it what `draw` was given.
    void draw_debug(const Player& player, Vec2 position, const DrawOptions& options = {}) const noexcept;

    /// Loads the files again if they have changed, and returns true when `atlas()` is a new one. It is cheap enough to
    /// call every frame. A broken or half-written export leaves the old one in use, and `reload_error` says why.
    bool reload_if_changed() noexcept;
    /// The same, without asking the file system whether anything has changed: for pack files.
    bool reload() noexcept;
    /// Why the files were last refused; empty once they load.
    const std::optional<Error>& reload_error() const noexcept { return reload_error_; }
    /// Makes the textures again. Call it on `SDL_RENDER_DEVICE_RESET`. It reads no file.
    bool restore_textures() noexcept;

private:
    friend class Group;
    struct DestroyTexture {
        void operator()(SDL_Texture* texture) const noexcept { SDL_DestroyTexture(texture); }
    };
    struct PageTexture {
        std::filesystem::path path;
        std::string file;  ///< Its bytes, from which a lost texture is made again.
        std::unique_ptr<SDL_Texture, DestroyTexture> texture;
        Size size;
    };
    /// What this sheet shows for a player. `frame` is null when it shows nothing.
    struct Shown {
        const Frame* frame = nullptr;
        const Step* step = nullptr;
    };

    std::vector<PageTexture> load_pages(const Atlas& atlas, bool check_hashes) const;
    bool files_changed() noexcept;
    Shown shown(const Player& player) const noexcept {
        return player.atlas() == atlas_ ? Shown{&player.frame(), &player.step_data()} : shown_by_name(player);
    }
    Shown shown_by_name(const Player& player) const noexcept;
    void draw(const Frame& frame, Vec2 offset, Vec2 position, const DrawOptions& options) const noexcept;

    SDL_Renderer* renderer_;
    bool software_;
    std::filesystem::path path_;
    ReadFile read_;
    std::uint64_t stamp_ = 0;
    std::chrono::steady_clock::time_point next_look_;
    Atlas atlas_;
    std::vector<PageTexture> pages_;
    std::vector<std::filesystem::path> refused_pages_;
    std::optional<Error> reload_error_;
};

}  // namespace flipsheet
