// What all JSON atlases share: pages, and entries in a list or an object.
#pragma once

#include <flipsheet/internal/atlas_file.hpp>
#include <flipsheet/internal/timeline.hpp>

namespace flipsheet::detail {

struct Entry {
    json::Value value;
    std::string name;
    std::size_t page = 0;
};

/// Adds the file's pages and their entries, in file order.
void read_pages(const json::Value& root, std::vector<Page>& pages, std::vector<Entry>& entries);
Frame read_entry(const Entry& entry);

/// An atlas that has no `meta.flipsheet`.
AtlasFile read_foreign_atlas(const json::Value& root, const std::filesystem::path& path, const ReadFile& read);
/// Adds the tags, slices and user data of Aseprite's `meta` to a timeline that has its frames.
void read_aseprite_meta(const json::Value& meta, Timeline& timeline, AtlasFile& file);

}  // namespace flipsheet::detail
