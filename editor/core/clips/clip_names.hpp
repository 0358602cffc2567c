// Clips by their names: patterns, and the folders that slashes make. Each edit throws `Error` when it is refused.
#pragma once

#include "core/clips/clip_edits.hpp"

namespace flipsheet::core {

/// What each wildcard stood for, when the whole name matches. `*` is any text, slashes too, and `?` any one letter.
class Glob {
public:
    explicit Glob(std::string_view pattern);
    std::optional<Names> match(const std::string& name) const;

private:
    std::u32string pattern_;
};

/// The new names of those that match `from`. Each `*` or `?` of `to` is what the next wildcard stood for. Without a
/// wildcard, `from` is replaced wherever it stands in a name.
Renames renames_by_pattern(const Names& names, const std::string& from, const std::string& to);
/// The new names that put them in a folder, or at the top for an empty one. What lies below `parent`, their common
/// folder, is kept.
Renames renames_into_folder(const Names& names, const std::string& parent, std::string_view folder);
/// All at once, so that two may swap names. Refuses to give two clips one name.
void rename_clips(Project& project, const Renames& renames);

/// `Enemies/Bee` for `Enemies/Bee/Attack`, and empty at the top.
std::string folder_of(const std::string& name);
/// `Attack` for `Enemies/Bee/Attack`.
std::string leaf_of(const std::string& name);
/// The deepest folder that holds them all.
std::string shared_folder(const Names& names);

}  // namespace flipsheet::core
