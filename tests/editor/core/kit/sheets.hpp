// Sheets written as text. In "abc/d.e" each letter is a sprite of its own, a dot is an empty cell and a slash starts
// the next row. What a clip shows is read back in the same letters.
#pragma once

#include "core/edits/open.hpp"
#include "core/export/export.hpp"
#include "support/files.hpp"

namespace test {

namespace core = flipsheet::core;
using flipsheet::Size;

struct Layout {
    Size cell{16, 16};
    int margin = 0;
    int spacing = 0;
    Size shift;  ///< Moves the art within every cell.
    core::Pixel background = 0;
};

/// Where a letter's art lies in a cell that is not shifted.
flipsheet::Rect art_of(char letter);
core::Image sheet_of(std::string_view rows, const Layout& layout = {});
/// These return `path`.
fs::path write_png(const fs::path& path, const core::Image& image);
fs::path write_sheet(const fs::path& path, std::string_view rows, const Layout& layout = {});

inline const core::SlicingOptions cells_of_16{.cell = Size{16, 16}};
core::Project open(const fs::path& input, const core::SlicingOptions& options = {});
/// With these clips, written as on the command line, in place of the automatic ones.
core::Project with_clips(core::Project project, const std::vector<std::string>& specs);
core::Exported export_to(core::Project project, const fs::path& path, const core::ExportOptions& options = {});

const core::ProjectClip& clip_of(const core::Project& project, std::string_view name);
const core::SourceFrame& frame_at(const core::Project& project, std::size_t index);
/// A letter for each step: `.` for a blank and `!` for one that is marked as broken.
QString letters(const core::Project& project, std::string_view clip);
/// Every clip: "walk=abc idle=d".
QString all_letters(const core::Project& project);
/// The same of an exported atlas, through the runtime's reader.
QString atlas_letters(const fs::path& path);

/// The names of all files below a folder, hidden ones too, in order and with spaces between them.
QString files_in(const fs::path& folder);
QString text_of(const fs::path& path);
/// Throws when `text` does not hold `from`.
std::string replaced(std::string text, std::string_view from, std::string_view to);
inline QString qt_text(const std::string& text) { return QString::fromStdString(text); }

}  // namespace test
