// Sheets that follow a convention, which says their cells, clips and times.
#pragma once

#include "core/clips/clip_edits.hpp"

#include <span>

namespace flipsheet::core {

struct SheetLayout {
    std::string_view name;   ///< As `--layout` takes it.
    std::string_view title;  ///< "LPC character".
};

std::span<const SheetLayout> sheet_layouts();
/// Throws `Error` when there is none of that name.
const SheetLayout& layout_named(std::string_view name);
/// The one to offer for a sheet whose clips are all still automatic; null when none fits.
const SheetLayout* layout_that_fits(const Project& project, const std::string& source);

/// Slices a sheet, and replaces its automatic clips with the layout's. Returns their names. Throws `Error` when the
/// sheet does not fit.
Names apply_layout(Project& project, const std::string& source, const SheetLayout& layout, Notes& notes);

}  // namespace flipsheet::core
