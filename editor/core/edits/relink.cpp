#include "core/edits/relink.hpp"

#include "core/edits/looks.hpp"
#include "core/edits/source_edits.hpp"
#include "core/project/look_art.hpp"

#include <set>

namespace flipsheet::core {
namespace {

struct FolderMove {
    fs::path from;
    fs::path to;

    /// Empty when the path was not in that folder.
    fs::path applied_to(const fs::path& path) const {
        const fs::path below = path.lexically_relative(from);
        return below.empty() || *below.begin() == ".." ? fs::path{} : full_path(to / below);
    }
};

/// The moves that would explain a source's new place, the nearest folder first: `pack/fox/run.png` at
/// `art/fox/run.png` gives `pack/fox` to `art/fox`, then `pack` to `art`.
std::vector<FolderMove> moves_between(const fs::path& before, const fs::path& now) {
    std::vector<FolderMove> moves{is_folder(now) ? FolderMove{before, now}
                                                 : FolderMove{before.parent_path(), now.parent_path()}};
    while (moves.back().from.has_relative_path() && moves.back().from.filename() == moves.back().to.filename())
        moves.push_back({moves.back().from.parent_path(), moves.back().to.parent_path()});
    return moves;
}

/// Empty when it is not missing, or is not found.
fs::path new_place_of(const fs::path& path, const std::vector<FolderMove>& moves) {
    if (path_exists(path)) return {};
    for (const FolderMove& move : moves)
        if (fs::path place = move.applied_to(path); path_exists(place)) return place;
    return {};
}

void follow_with_export(ExportSettings& output, const std::vector<FolderMove>& moves) {
    if (output.path.empty()) return;
    for (const FolderMove& move : moves) {
        const fs::path place = move.applied_to(output.path);
        if (place.empty() || path_exists(move.from)) continue;
        output.path = place;
        return;
    }
}

}  // namespace

std::vector<Change> relink_with_siblings(Project& project, const std::string& source, const fs::path& path) {
    const auto moves = moves_between(source_named(project, source).path, full_path(path));
    std::set<fs::path> taken{full_path(path)};
    for (const auto& other : project.sources) taken.insert(other->path);

    // All are moved before any is read, since a folder leaves out the images that are sources of their own.
    std::vector<std::string> siblings;
    for (auto& other : project.sources) {
        const fs::path place = other->id == source ? fs::path{} : new_place_of(other->path, moves);
        if (place.empty() || (!taken.insert(place).second && !(other->role && other->is_folder()))) continue;
        other.edit().path = place;
        siblings.push_back(other->id);
    }
    for (ArtPack& pack : project.packs)
        if (fs::path place = new_place_of(pack.path, moves); !place.empty()) pack.path = std::move(place);
    for (Skin& skin : project.skins)
        for (auto& [id, art] : skin.sources)
            if (fs::path place = new_place_of(art, moves); !place.empty()) art = std::move(place);
    each_look_part(project, [&](const ProjectSlot& /*slot*/, const ProjectLook& /*look*/, LookPart& part) {
        if (fs::path place = new_place_of(part.path, moves); !place.empty()) part.path = std::move(place);
    });
    for (auto& [event, sound] : project.sounds)
        if (fs::path place = new_place_of(sound, moves); !place.empty()) sound = std::move(place);
    follow_with_export(project.output, moves);

    std::vector<Change> changes{relink_source(project, source, path)};
    for (const std::string& sibling : siblings) changes.push_back(reload_source(project, sibling));
    Notes notes;
    load_looks(project, notes);
    changes[0].warnings.insert(changes[0].warnings.end(), notes.warnings.begin(), notes.warnings.end());
    return changes;
}

}  // namespace flipsheet::core
