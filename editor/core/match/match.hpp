// Decides which of a source's frames, as they are now, each of its earlier frames has become.
#pragma once

#include "core/match/recognise.hpp"

namespace flipsheet::core {

/// For each earlier frame, the index of a fresh one, or one of these.
using Matches = std::vector<int>;
inline constexpr int match_gone = -1;
inline constexpr int match_unclear = -2;

/// The indices of the earlier frames that each clip uses.
using ClipFrames = std::vector<std::vector<std::size_t>>;

/// After the art has changed: by picture, then by position among the neighbours.
Matches match_pictures(const std::vector<SourceFrame>& earlier, const std::vector<SourceFrame>& fresh,
                       const Drawings& drawings, const ClipFrames& clips);
/// By file name or cell alone.
Matches match_places(const std::vector<SourceFrame>& earlier, const std::vector<SourceFrame>& fresh);
/// After the same sheet was cut in another way: by the art that the frames share.
Matches match_overlap(const std::vector<SourceFrame>& earlier, const std::vector<SourceFrame>& fresh);
/// After a sheet was scaled: by where their art has gone.
Matches match_scaled(const Source& earlier, const Source& fresh, Vec2 scale);

}  // namespace flipsheet::core
