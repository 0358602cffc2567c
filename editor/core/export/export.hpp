// Packing a project and writing its atlas. Everything here throws `Error`, and is safe on any thread.
#pragma once

#include "core/base/notes.hpp"
#include "core/export/cast.hpp"
#include "core/pack/pages.hpp"

namespace flipsheet::core {

struct PackedAtlas {
    Compiled compiled;  ///< With its frames placed on the pages.
    std::shared_ptr<const Pages> pages;
};

/// `earlier` is the pages of an earlier result. When the pictures and the options are the same they are reused, so
/// that a change of timing packs and compresses nothing.
PackedAtlas pack_project(const Project& project, const std::shared_ptr<const Pages>& earlier = {},
                         const Progress& progress = {});

/// The same for all the projects of an atlas.
PackedAtlas pack_cast(const Cast& cast, const std::shared_ptr<const Pages>& earlier = {},
                      const Progress& progress = {});

/// "40 frames and 8 clips on one 128x96 page".
std::string describe(const PackedAtlas& atlas);

/// Which of the export's own files its depfile lists, so that a build makes them again when they are deleted.
enum class Tracked : std::uint8_t { nothing, pages, all };

struct ExportOptions {
    bool force = false;     ///< Replaces files that another tool wrote.
    bool strict = false;    ///< Fails, and writes nothing, when `notes` ends up with a warning or a guess.
    fs::path project_file;  ///< Never written to.
    std::shared_ptr<const Pages> earlier;
    Progress progress;
    std::vector<fs::path> also_read;  ///< Files that count as sources, such as those that were replaced.
    fs::path header;
    fs::path depfile;
    Tracked tracked = Tracked::nothing;
    std::vector<fs::path> may_replace;  ///< Files of another tool's that the user has agreed to lose.
    Cast others;                        ///< The projects of `ExportSettings::with`, where they are open already.
};

struct Exported {
    PackedAtlas atlas;
    std::vector<fs::path> files;  ///< Those of the skins too.
    std::size_t written = 0;      ///< How many of them had changed.
};

/// Thrown when `force` would let the export go on.
class WouldReplace : public Refusal {
public:
    explicit WouldReplace(std::vector<fs::path> files)
        : Refusal(files.at(0), {Note{"it was not written by Flipsheet", Note::Kind::foreign_file}}),
          files_(std::move(files)) {}
    const std::vector<fs::path>& files() const { return files_; }

private:
    std::vector<fs::path> files_;
};

/// Writes the atlas that `project.output` describes, and one more for each skin: `hero.json`, `hero.red.json`.
/// In an atlas of several projects, each wears its skin of that name if it has one.
/// Where that path is a link, they all go beside its target. Exports to one folder take turns to write.
Exported export_project(const Project& project, const ExportOptions& options, Notes& notes);

/// The place of the export, if it has one, takes the format's extension.
void choose_format(ExportSettings& settings, std::string_view format);

/// `project.output.path` or, when there is none, a path beside `input`: a project's file, a folder or a source.
fs::path output_path(const Project& project, const fs::path& input);

}  // namespace flipsheet::core
