#pragma once

#include <flipsheet/outfit.hpp>
#include <flipsheet/quad.hpp>

namespace flipsheet {

/// A decoded page: rows with no gap between them, of the bytes R, G, B, A, with straight alpha. A
/// premultiplied page is divided by its alpha as it loads, so every renderer blends it as any other.
struct PageImage {
    Size size;
    std::shared_ptr<const std::uint8_t> rgba;
};

/// White, with the image's alpha: what a quad with `silhouette` draws from.
PageImage silhouette_of(const PageImage& image);

namespace detail {
/// `emit_frame` for a frame of the atlas and for the looks that go with it. `step` may be null.
bool emit_dressed(const Atlas& atlas, const Outfit& outfit, const Frame& body, const Step* step, Vec2 position,
                  const QuadOptions& options, const Lens& lens, QuadSink sink);
}  // namespace detail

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
        emit_player(player, nullptr, position, options, detail::Lens{}, [&](const Quad& quad) { emit(quad); });
    }
    /// The same for a dressed character.
    template <class Emit>
    void quads(const Player& player, const Outfit& outfit, Vec2 position, const QuadOptions& options,
               Emit&& emit) const {
        emit_player(player, &outfit, position, options, detail::Lens{}, [&](const Quad& quad) { emit(quad); });
    }

    /// No picture lies further than this from where its pivot lands, at scale 1.
    float reach() const noexcept { return extent_.reach; }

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

    /// Of the atlas in use or, in `use_pages`, of the one that is loading.
    struct Extent {
        float reach = 0;
        Size diced;                  ///< Holds any diced frame.
        std::size_t most_quads = 1;  ///< Of one upright sprite at its own size, with a look in every slot.
    };
    const Extent& extent() const noexcept { return extent_; }

    template <class Options, class Emit>
    void emit_player(const Player& player, const Outfit* outfit, Vec2 position, const Options& options,
                     const detail::Lens& lens, const Emit& emit) const {
        const auto [frame, step] = shown(player);
        if (!frame) return;
        const Clip& clip = player.atlas() == atlas_ ? player.clip_data() : *atlas_.find_clip(player.clip());
        if (!outfit) {
            detail::emit_frame(*frame, step->offset, position, options, lens, emit, clip.additive);
        } else if (!clip.name.empty()) {  // A player with no clip shows none of the atlas's frames.
            detail::emit_dressed(atlas_, *outfit, *frame, step, position, detail::with_blend(options, clip.additive),
                                 lens, detail::sink_of(emit));
        }
    }

    BasicSheet(BasicSheet&&) = default;
    BasicSheet& operator=(BasicSheet&&) = default;
    ~BasicSheet() = default;

private:
    void adopt(const Atlas& atlas, bool check_hashes);
    static Extent extent_of(const Atlas& atlas);
    std::uint64_t stamp_now() const noexcept;
    Shown shown_by_name(const Player& player) const noexcept;

    std::filesystem::path path_;
    ReadFile read_;
    std::vector<std::filesystem::path> watched_pages_;
    std::uint64_t stamp_ = 0;
    Atlas atlas_;
    Extent extent_;
    std::vector<std::string> page_files_;  ///< Their bytes, from which a lost texture is made again.
    std::chrono::steady_clock::time_point next_look_;
    std::optional<Error> reload_error_;
};

}  // namespace flipsheet
