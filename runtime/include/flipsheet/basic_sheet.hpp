#pragma once

#include <flipsheet/player.hpp>
#include <flipsheet/quad.hpp>

namespace flipsheet {

/// A decoded page: rows with no gap between them, of the bytes R, G, B, A, with straight alpha.
struct PageImage {
    Size size;
    std::shared_ptr<const std::uint8_t> rgba;
};

/// White, with the image's alpha: what a quad with `silhouette` draws from.
PageImage silhouette_of(const PageImage& image);

/// What the sheets of all renderers share: an atlas, its pages' files, hot reload and quads.
class BasicSheet {
public:
    const Atlas& atlas() const noexcept { return atlas_; }

    /// Loads the files again if they have changed, and returns true when `atlas()` is a new one. It is cheap enough to
    /// call every frame. A broken or half-written export leaves the old one in use, and `reload_error` says why.
    bool reload_if_changed() noexcept;
    /// The same, without asking the file system whether anything has changed: for pack files.
    bool reload() noexcept;
    /// Why the files were last refused; empty once they load.
    const std::optional<Error>& reload_error() const noexcept { return reload_error_; }

    /// What this sheet shows for a player. A player of another atlas is shown by its clip's name and its step,
    /// clamped; when this atlas lacks that clip, `frame` is null.
    struct Shown {
        const Frame* frame = nullptr;
        const Step* step = nullptr;
    };
    Shown shown(const Player& player) const noexcept {
        return player.atlas() == atlas_ ? Shown{&player.frame(), &player.step_data()} : shown_by_name(player);
    }

    /// Calls `emit(const Quad&)` for each quad of what `shown` gives. `position` is where the pivot lands.
    template <class Emit>
    void quads(const Player& player, Vec2 position, const QuadOptions& options, Emit&& emit) const {
        if (const Shown what = shown(player); what.frame)
            for_each_quad(*what.frame, what.step->offset, position, options, emit);
    }

    /// No picture lies further than this from where its pivot lands, at scale 1.
    float reach() const noexcept { return reach_; }

    /// Decodes a page again, with its clear pixels as the file has them. Throws `Error`. Pages otherwise come with the
    /// art's colours spread into the clear pixels around it, so that linear filtering leaves no dark fringe; only a
    /// blend that does not weigh colour by alpha needs this one.
    PageImage exact_page(std::size_t page) const;

protected:
    /// Loads the atlas. The derived constructor then calls `load_pages`. Both throw `Error`.
    BasicSheet(const std::filesystem::path& path, ReadFile read);
    void load_pages();
    /// Hands the pages to `use_pages` again. It reads no file.
    void decode_pages_again();

    /// Takes the pages at each load, one at a time through `decode`. To refuse them it throws, and keeps those it has.
    using DecodePage = std::function<PageImage(std::size_t page)>;
    virtual void use_pages(std::size_t count, const DecodePage& decode) = 0;

    BasicSheet(BasicSheet&&) = default;
    BasicSheet& operator=(BasicSheet&&) = default;
    ~BasicSheet() = default;

private:
    void adopt(const Atlas& atlas, bool check_hashes);
    std::uint64_t stamp_now() const noexcept;
    Shown shown_by_name(const Player& player) const noexcept;

    std::filesystem::path path_;
    ReadFile read_;
    std::vector<std::filesystem::path> watched_pages_;
    std::uint64_t stamp_ = 0;
    Atlas atlas_;
    float reach_ = 0;
    std::vector<std::string> page_files_;  ///< Their bytes, from which a lost texture is made again.
    std::chrono::steady_clock::time_point next_look_;
    std::optional<Error> reload_error_;
};

}  // namespace flipsheet
