// What all JSON atlases share: pages, and entries in a list or an object.
#pragma once

#include "runtime/base/json.hpp"

#include <flipsheet/atlas.hpp>

namespace flipsheet::detail {

struct Entry {
    json::Value value;
    std::string name;
    std::size_t page = 0;
};

/// Adds the file's pages and their entries, in file order.
void read_pages(const json::Value& root, std::vector<Page>& pages, std::vector<Entry>& entries);
/// `least` is the lowest x or y that its rectangle may have.
Frame read_entry(const Entry& entry, int least = 0);
/// Reads PixiJS's `borders` or Phaser's `scale9Borders`. Empty when the entry has none that fit a frame of that size.
std::optional<Borders> read_borders(const json::Value& entry, Size size);

AtlasData read_own_atlas(const json::Value& root, const json::Value& own);

}  // namespace flipsheet::detail
