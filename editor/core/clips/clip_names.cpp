#include "core/clips/clip_names.hpp"

#include "core/base/names.hpp"

#include "runtime/base/text.hpp"

#include <QString>

#include <unordered_set>

namespace flipsheet::core {
namespace {

std::u32string letters_of(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text)).toStdU32String();
}

std::string filled_in(const std::string& to, const Names& parts) {
    std::string name;
    std::size_t next = 0;
    for (const char c : to) {
        if (c != '*' && c != '?') {
            name += c;
        } else if (next < parts.size()) {
            name += parts[next++];
        } else {
            throw Error(in_quotes(to) + " has more wildcards than the pattern that it replaces");
        }
    }
    return name;
}

}  // namespace

Glob::Glob(std::string_view pattern) : pattern_(letters_of(pattern)) {}

std::optional<Names> Glob::match(const std::string& name) const {
    const std::u32string text = letters_of(name);
    // Where in the text each letter of the pattern starts. Only the latest star ever needs to take more.
    std::vector<std::size_t> starts(pattern_.size() + 1, text.size());
    std::optional<std::size_t> after_star;
    std::size_t place = 0;
    for (std::size_t at = 0; at < text.size() || place < pattern_.size();) {
        const bool left = place < pattern_.size();
        if (left && pattern_[place] == '*') {
            starts[place] = starts[place + 1] = at;
            after_star = ++place;
        } else if (left && at < text.size() && (pattern_[place] == '?' || pattern_[place] == text[at])) {
            starts[place++] = at++;
        } else if (after_star && starts[*after_star] < text.size()) {
            place = *after_star;
            at = ++starts[place];
        } else {
            return {};
        }
    }
    starts.back() = text.size();
    Names parts;
    for (std::size_t i = 0; i < pattern_.size(); ++i)
        if (pattern_[i] == '*' || pattern_[i] == '?')
            parts.push_back(QString::fromStdU32String(text.substr(starts[i], starts[i + 1] - starts[i])).toStdString());
    return parts;
}

Renames renames_by_pattern(const Names& names, const std::string& from, const std::string& to) {
    if (from.empty()) throw Error("a pattern cannot be empty");
    const bool plain = from.find_first_of("*?") == std::string::npos;
    const Glob glob{from};
    Renames renames;
    for (const std::string& name : names) {
        if (plain && name.find(from) != std::string::npos) {
            renames[name] = checked_name(QString::fromStdString(name)
                                             .replace(QString::fromStdString(from), QString::fromStdString(to))
                                             .toStdString());
        } else if (const auto parts = glob.match(name)) {
            renames[name] = checked_name(filled_in(to, *parts));
        }
    }
    if (renames.empty()) throw Error("no clip's name matches " + in_quotes(from));
    return renames;
}

Renames renames_into_folder(const Names& names, const std::string& parent, std::string_view folder) {
    std::string prefix = trimmed(folder);
    prefix.erase(prefix.find_last_not_of('/') + 1);
    prefix.erase(0, prefix.find_first_not_of('/'));
    if (!prefix.empty()) prefix += '/';
    Renames renames;
    for (const std::string& name : names) renames[name] = prefix + name.substr(parent.empty() ? 0 : parent.size() + 1);
    return renames;
}

void rename_clips(Project& project, const Renames& renames) {
    std::unordered_set<std::string> taken;
    for (auto& clip : project.clips) {
        if (const auto found = renames.find(clip->name); found != renames.end() && found->second != clip->name) {
            ProjectClip& renamed = clip.edit();
            renamed.name = checked_name(found->second);
            renamed.mark_touched();
        }
        if (!taken.insert(clip->name).second) throw Error("two clips would be named " + in_quotes(clip->name));
    }
    rename_all_references(project, renames);
}

std::string folder_of(const std::string& name) {
    const auto slash = name.rfind('/');
    return slash == std::string::npos ? "" : name.substr(0, slash);
}

std::string leaf_of(const std::string& name) { return name.substr(name.rfind('/') + 1); }

std::string shared_folder(const Names& names) {
    std::string folder = names.empty() ? "" : folder_of(names[0]);
    for (const std::string& name : names)
        while (!folder.empty() && !(name.starts_with(folder) && name[folder.size()] == '/')) folder = folder_of(folder);
    return folder;
}

}  // namespace flipsheet::core
