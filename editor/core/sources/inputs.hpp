#pragma once

#include "core/base/notes.hpp"
#include "core/project/project.hpp"

namespace flipsheet::core {

/// The slicing that the user gave. What is left out is found from the art.
struct SlicingOptions {
    std::optional<Size> cell;
    std::optional<Size> shape;  ///< Columns and rows.
    bool islands = false;
    std::optional<Size> margin;
    std::optional<Size> spacing;
    std::optional<Pixel> key;
    std::optional<int> tolerance;
    std::optional<PivotRule> pivot;
    bool keep_partial = false;
    bool sheets = false;  ///< Each image of a folder or a list is a sheet.
    bool pack = false;    ///< A folder is a pack, whose images are each judged.
    std::optional<Pixel> second_key;
    std::vector<SheetRegion> regions;
    std::vector<Rect> left_out;
    bool keep_captions = false;
    Joining joining;
    bool operator==(const SlicingOptions&) const = default;
};

/// Whether its name gives a size that fits it, as in `Run (32x32).png`.
bool named_as_sheet(const fs::path& image);

/// Sorts what the user named into sheets, sets of images and other tools' files, none of them read yet. Their ids
/// differ from the project's. Throws `Error`.
std::vector<Source> sources_for(const Project& project, const std::vector<fs::path>& inputs,
                                const SlicingOptions& options, Notes& notes);

/// The extensions of the files that can be sources, each with its dot.
std::vector<std::string> source_extensions();

}  // namespace flipsheet::core
