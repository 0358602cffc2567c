#pragma once

#include "core/base/disk.hpp"

#include <optional>

namespace flipsheet::core {

struct UnityMeta {
    fs::path path;
    std::size_t sprites = 0;
};

/// Unity's record of the sprites in an image, when one that has any lies beside it.
std::optional<UnityMeta> unity_meta_beside(const fs::path& image);

}  // namespace flipsheet::core
