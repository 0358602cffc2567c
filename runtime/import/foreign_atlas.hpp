#pragma once

#include "runtime/atlas/atlas_entries.hpp"
#include "runtime/import/atlas_file.hpp"
#include "runtime/import/timeline.hpp"

namespace flipsheet::detail {

/// An atlas that has no `meta.flipsheet`.
AtlasFile read_foreign_atlas(const json::Value& root, const std::filesystem::path& path, const ReadFile& read);
/// Adds the tags, slices and user data of Aseprite's `meta` to a timeline that has its frames.
void read_aseprite_meta(const json::Value& meta, Timeline& timeline, AtlasFile& file);

}  // namespace flipsheet::detail
