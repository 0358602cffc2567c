// The one reader of JSON atlases: ours, Aseprite's and TexturePacker's.
#pragma once

#include <flipsheet/atlas.hpp>
#include "runtime/base/json.hpp"

namespace flipsheet {

/// For the atlases of other tools.
inline constexpr std::size_t most_pages = 4096;

/// An atlas, with what an editor wants to know beside it.
struct AtlasFile {
    AtlasData data;
    std::vector<std::optional<Vec2>> pivots;     ///< For each frame, the one that the file gives.
    bool clips_from_names = false;               ///< The file has no clips and no times.
    std::vector<std::filesystem::path> related;  ///< The other JSON files of a multipack.
    std::vector<std::string> warnings;
    std::vector<std::string> remarks;
};

/// Also takes the raw control characters that Aseprite leaves in its strings.
json::Document parse_atlas_text(std::string_view text);
/// With an empty `path` it looks at no other file.
AtlasFile read_atlas_file(const json::Value& root, const std::filesystem::path& path, const ReadFile& read);

/// The image that `file` means by `stored`, relative to its folder. When that path is empty or stale it looks beside
/// the file, and adds a remark. Only a file's `sole` image may be found by the file's own name.
std::string find_image(const std::filesystem::path& file, std::string stored, bool sole, const ReadFile& read,
                       std::vector<std::string>& remarks);

}  // namespace flipsheet
