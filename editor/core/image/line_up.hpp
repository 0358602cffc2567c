#pragma once

#include "core/image/picture.hpp"

#include <vector>

namespace flipsheet::core {

/// Where a picture's art is drawn: the top-left corner of its tight bounds.
struct ArtPlace {
    int x = 0;
    int y = 0;
    bool operator==(const ArtPlace&) const = default;
};

/// Moves the pictures of an animation, given in order, from `places` to where most of their pixels stay still. The
/// first keeps its place. None may be blank.
std::vector<ArtPlace> line_up(const std::vector<Picture>& pictures, const std::vector<ArtPlace>& places);

}  // namespace flipsheet::core
