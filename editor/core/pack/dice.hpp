#pragma once

#include "core/pack/blocks.hpp"

namespace flipsheet::core {

/// Cuts frames so that empty parts are left out, and a part that is stored already is drawn from there, wherever that
/// saves more than its quad is worth. A frame's parts do not overlap, and cover each pixel that is art or next to it.
/// Each has its true neighbours round it, so filtering samples what it would of the whole frame.
Cutting dice(std::span<const KeptFrame> frames, const PackOptions& options, const Progress& progress);

}  // namespace flipsheet::core
