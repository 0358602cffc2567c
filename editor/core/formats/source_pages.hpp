// The images that another tool's atlas is cut from.
#pragma once

#include "core/base/disk.hpp"
#include "core/base/notes.hpp"
#include "core/image/image.hpp"

#include <optional>

namespace flipsheet::core {

struct SourcePage {
    fs::path path;
    Size stated;  ///< The size that the atlas gives it, if any.
    std::optional<std::uint64_t> hash;
    bool premultiplied = false;
};

/// Read from disk and within the limits, but not decoded yet. Everything here throws `Error`.
class PageFiles {
public:
    /// Warns of each sign that they are not the images that `atlas` was made with.
    PageFiles(const fs::path& atlas, std::vector<SourcePage> pages, Notes& notes);

    Size size(std::size_t page) const { return sizes_[page]; }
    /// "hero.png, which is 64x32", and why that may be wrong.
    std::string describe(std::size_t page) const;
    /// Call it once.
    std::vector<ImagePtr> decode(Notes& notes);

private:
    bool is_resized(std::size_t page) const;
    void warn_of_namesake(const fs::path& atlas, Notes& notes) const;

    std::vector<SourcePage> pages_;
    std::vector<std::string> files_;
    std::vector<Size> sizes_;
};

}  // namespace flipsheet::core
