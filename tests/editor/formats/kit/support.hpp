#pragma once

#include "core/compile/compile.hpp"
#include "core/edits/open.hpp"
#include "support/files.hpp"
#include "support/suite.hpp"

namespace test {

namespace core = flipsheet::core;

struct Opened {
    explicit Opened(const fs::path& path, const core::SlicingOptions& options = {});

    flipsheet::AtlasData data() const { return core::compile_project(project).data; }
    std::vector<core::Picture> pictures() const { return core::compile_project(project).pictures; }
    QString clips() const;
    /// Every frame in `letters`, with spaces between them.
    QString art() const;
    QString warnings() const { return joined(findings.notes.warnings); }
    QString remarks() const { return joined(findings.notes.remarks); }
    static QString joined(const std::vector<core::Note>& lines);

    core::Findings findings;
    core::Project project;
};

/// A line for each clip: `name direction xREPEAT: FRAME@MS!event=value[box x,y,w,h](point x,y) ...`.
QString clips_text(const flipsheet::AtlasData& data);
/// Each frame's pivot, with runs counted: `4,8*3 0,0*1`.
QString pivots_text(const flipsheet::AtlasData& data);
/// The untrimmed frame, a letter to a pixel and rows between slashes: `r./gb`. An unknown colour is its RGBA in hex.
QString letters(const core::Picture& picture);
/// The other way round.
core::Image drawing(std::string_view rows);
bool same_pixels(const core::Image& a, const core::Image& b);

}  // namespace test
