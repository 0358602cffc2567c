// From pictures to pages of pixels.
#pragma once

#include "core/pack/blocks.hpp"

#include <flipsheet/atlas.hpp>

#include <mutex>

namespace flipsheet::core {

struct PackInput {
    std::span<const Picture> pictures;
    std::vector<std::string_view> names;           ///< One for each picture, for errors.
    std::vector<std::vector<std::size_t>> groups;  ///< Pictures that should share a page: those of a clip.
    bool counter_clockwise = false;                ///< The way that rotated pictures are turned.
    std::vector<std::size_t> whole;                ///< Pictures that are never diced.
};

/// Where a picture is on its page. A blank one is a transparent pixel.
struct Packed {
    std::size_t page = 0;
    Rect rect;  ///< Its corner on the page, and its upright size.
    bool rotated = false;
    std::vector<FramePiece> pieces;  ///< Of one that is diced, whose `rect` gives only its size.
};

/// A page is painted when it is asked for, so an export holds one at a time.
class Pages {
public:
    Pages(const PackInput& input, const PackOptions& options, const Progress& progress);

    /// Whether packing this input would give these same pages.
    bool made_from(const PackInput& input, const PackOptions& options) const;

    const std::vector<Packed>& places() const { return places_; }  ///< One for each picture.
    const std::vector<Size>& sizes() const { return plan_.layout.pages; }
    /// How many pictures share another's pixels, blanks aside.
    std::size_t merged() const { return merged_; }
    /// The share of a page that frames cover, with their extrusion and padding: from 0 to 1.
    double fullness(std::size_t page) const;

    /// Paints them all, with straight alpha, and keeps them.
    const std::vector<ImagePtr>& images() const;

    struct File {
        std::string bytes;
        std::uint64_t hash = 0;  ///< Of the pixels.
        bool operator==(const File&) const = default;
    };
    /// They are compressed when first asked for, and kept for the next time unless they are very large.
    std::vector<File> files(const Progress& progress = {}) const;

private:
    struct Arranged {
        Cutting cutting;
        PageLayout layout;
    };

    /// Returns which of `frames_` each picture is.
    std::vector<std::size_t> keep_frames(const PackInput& input);
    void choose_for_best_effort(const std::vector<std::vector<std::size_t>>& groups, const Progress& progress);
    Arranged arrange(Cutting cutting, const std::vector<std::vector<std::size_t>>& groups, Effort effort,
                     const Progress& progress) const;
    Arranged smallest(const std::vector<std::vector<std::size_t>>& groups, Effort effort,
                      const Progress& progress) const;
    Packed place_of(std::size_t frame) const;
    Image paint(const Arranged& plan, std::size_t page) const;
    std::vector<File> compress(const Arranged& plan, const Progress& progress) const;

    std::uint64_t key_;
    std::uint64_t groups_key_;
    PackOptions options_;
    bool counter_clockwise_;
    std::vector<KeptFrame> frames_;  ///< Those that differ.
    std::vector<std::string> names_;
    Arranged plan_;
    std::vector<Packed> places_;
    std::size_t merged_ = 0;
    mutable std::mutex images_lock_;
    mutable std::vector<ImagePtr> images_;
    mutable std::mutex files_lock_;
    mutable std::vector<File> files_;
};

}  // namespace flipsheet::core
