// Notices art that has been scaled.
#pragma once

#include "core/project/project.hpp"

namespace flipsheet::core {

/// The factors by which a frame was scaled, if its size and the bounds of its art both say so.
std::optional<Vec2> frame_scale(const Picture& earlier, const Picture& fresh);
/// The factors by which a sheet was scaled, if its size and the bounds of its frames' art both say so.
std::optional<Vec2> sheet_scale(const Source& earlier, const ImagePtr& fresh);
/// Whether the frame's art has the bounds on this sheet that scaling would give it.
bool has_scaled_art(const SourceFrame& frame, const Image& fresh, Vec2 scale);

/// Neighbours still meet.
Rect scaled_rect(Rect rect, Vec2 scale);
/// The earlier frames' cuts, scaled.
std::vector<Cut> scaled_cuts(const Source& earlier, Vec2 scale);
/// The slicing that gives the scaled sheet's frames. Where a grid's cells would no longer be whole pixels, and so
/// drift across the art, it is manual: see `scaled_cuts`.
Slicing scaled_slicing(const Source& earlier, const ImagePtr& fresh, Vec2 scale);

/// The sizes that a sheet can have had: its own, unless an older project has not saved it.
std::vector<Size> possible_sizes(const Source& earlier);

}  // namespace flipsheet::core
