// Which files an earlier export wrote: those may be replaced, and are never read as art.
#pragma once

#include "core/base/writing.hpp"
#include "core/pack/options.hpp"

namespace flipsheet::core {

/// `hero.json` and 0 give `hero.page0.png`.
fs::path page_path(const fs::path& atlas, std::size_t page, PageFormat format = PageFormat::png);
bool is_page_name(const fs::path& path);
bool is_our_page(const fs::path& path);
/// In any of the formats that we write.
bool is_our_atlas(const fs::path& path);
/// Whether writing a strip, a frame or a GIF would replace a file that is not one of those. Pictures carry no mark, so
/// ours are told by how they are encoded.
bool replaces_foreign_picture(const OutputFile& picture);

}  // namespace flipsheet::core
