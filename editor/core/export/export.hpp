// Writing a project's atlases. Everything here throws `Error`, and is safe on any thread.
#pragma once

#include "core/export/pack_cast.hpp"

namespace flipsheet::core {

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
    PackedAtlas atlas;            ///< At the first of the scales.
    std::vector<fs::path> files;  ///< Those of the skins too.
    std::size_t written = 0;      ///< How many of them had changed.
    /// For each scale, its atlas and what `describe` says of it.
    std::vector<std::pair<fs::path, std::string>> sizes;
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
/// It does so at each scale: `hero@0.5x.json`, `hero.red@0.5x.json`.
/// In an atlas of several projects, each wears its skin of that name if it has one.
/// Where that path is a link, they all go beside its target. Exports to one folder take turns to write.
Exported export_project(const Project& project, const ExportOptions& options, Notes& notes);

/// The place of the export, if it has one, takes the format's extension.
void choose_format(ExportSettings& settings, std::string_view format);

/// `project.output.path` or, when there is none, a path beside `input`: a project's file, a folder or a source.
fs::path output_path(const Project& project, const fs::path& input);

}  // namespace flipsheet::core
