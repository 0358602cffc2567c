// The engines that an atlas can be exported for: what each needs, and the lines that load the atlas there.
#pragma once

#include "core/export/pack_cast.hpp"

namespace flipsheet::core {

struct Engine {
    /// What it cannot read or draw.
    enum Lack : std::uint8_t { rotation = 1, dicing = 2, premultiplying = 4, webp = 8 };

    std::string_view title;
    std::string_view format;
    int lacks = 0;
    /// With $ATLAS, $PAGE and $CLIP, each of which stands for a name in quotes.
    std::string_view lines;
    std::string_view lines_for_pages;  ///< Where several pages need others.
};

std::span<const Engine> engines();

/// Chooses its format, and switches off what it lacks.
void suit_to_engine(ExportSettings& settings, const Engine& engine);
/// What these settings have that it lacks, such as "rotated frames".
std::vector<std::string> beyond_engine(const ExportSettings& settings, const Engine& engine);

/// For an atlas that is exported to `path`.
std::string loading_lines(const Engine& engine, const ExportSettings& settings, const fs::path& path,
                          const AtlasData& atlas);

}  // namespace flipsheet::core
