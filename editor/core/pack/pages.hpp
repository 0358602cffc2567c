// From pictures to pages of pixels.
#pragma once

#include "core/base/notes.hpp"
#include "core/image/picture.hpp"
#include "core/pack/options.hpp"

#include <mutex>

namespace flipsheet::core {

struct PackInput {
    std::span<const Picture> pictures;
    std::vector<std::string_view> names;           ///< One for each picture, for errors.
    std::vector<std::vector<std::size_t>> groups;  ///< Pictures that should share a page: those of a clip.
    bool counter_clockwise = false;                ///< The way that rotated pictures are turned.
};

/// Where a picture is on its page. A blank one is a transparent pixel.
struct Packed {
    std::size_t page = 0;
    Rect rect;  ///< Its corner on the page, and its upright size.
    bool rotated = false;
};

class Pages {
public:
    Pages(const PackInput& input, const PackOptions& options, const Progress& progress);

    /// Whether packing this input would give these same pages.
    bool made_from(const PackInput& input, const PackOptions& options) const;

    const std::vector<Packed>& places() const { return places_; }  ///< One for each picture.
    const std::vector<ImagePtr>& images() const { return images_; }
    std::uint64_t hash(std::size_t page) const { return hashes_[page]; }
    /// How many pictures share another's pixels, blanks aside.
    std::size_t merged() const { return merged_; }
    /// The share of a page that frames cover, with their extrusion and padding: from 0 to 1.
    double fullness(std::size_t page) const { return fullness_[page]; }

    /// The PNG files. They are compressed when first asked for.
    const std::vector<std::string>& files(const Progress& progress = {}) const;

private:
    std::uint64_t key_;
    std::uint64_t groups_key_;
    Effort effort_;
    std::vector<Packed> places_;
    std::vector<ImagePtr> images_;
    std::vector<std::uint64_t> hashes_;
    std::vector<double> fullness_;
    std::size_t merged_ = 0;
    mutable std::mutex files_lock_;
    mutable std::vector<std::string> files_;
};

}  // namespace flipsheet::core
