// From projects to an atlas in memory. Everything here throws `Error`, and is safe on any thread.
#pragma once

#include "core/export/cast.hpp"
#include "core/pack/pages.hpp"

namespace flipsheet::core {

struct PackedAtlas {
    Compiled compiled;  ///< With its frames placed on the pages, which have no names or hashes yet.
    std::shared_ptr<const Pages> pages;
};

/// Packs at the first of the scales. `earlier` is the pages of an earlier result. When the pictures and the options are
/// the same they are reused, so that a change of timing packs and compresses nothing.
PackedAtlas pack_cast(const Cast& cast, const std::shared_ptr<const Pages>& earlier = {},
                      const Progress& progress = {});

/// One of the cast with the export settings that hold for it: the first one's, but for those about its own art.
Project as_exported(const Cast& cast, std::size_t index);

/// "40 frames and 8 clips on one 128x96 page".
std::string describe(const PackedAtlas& atlas);

}  // namespace flipsheet::core
