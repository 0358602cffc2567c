// One image of equal cells, a row to a clip, all on one pivot. Everything here throws `Error`.
#pragma once

#include "core/formats/formats.hpp"

#include "runtime/base/json.hpp"

namespace flipsheet::core {

/// Paints the cells, and puts each frame of `atlas` where it first shows. The picture is not trimmed.
Picture paint_grid(AtlasData& atlas, std::span<const Picture> pictures, const PackOptions& packing);

bool is_grid_json(const json::Value& root);
Imported read_grid(const json::Value& root, const fs::path& path);

}  // namespace flipsheet::core
