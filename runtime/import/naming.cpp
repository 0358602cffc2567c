#include "runtime/import/naming.hpp"
#include "runtime/base/text.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace flipsheet {
namespace {

/// Prefixes that say nothing, so that the folder names the clip.
bool is_generic(const std::string& prefix) {
    static const std::set<std::string> words{"", "f", "frame", "img", "image", "sprite", "tile"};
    return words.contains(lower(prefix));
}

}  // namespace

std::string UniqueNames::take(const std::string& name) {
    const auto [entry, added] = taken_.emplace(name, 1);
    if (added) return name;
    int& suffix = entry->second;
    while (true) {
        std::string numbered = name + "~" + std::to_string(++suffix);
        if (taken_.emplace(numbered, 1).second) return numbered;
    }
}

NumberedName split_number(std::string_view name) {
    constexpr std::string_view digits = "0123456789";
    NumberedName parts;
    if (const auto slash = name.rfind('/'); slash != std::string_view::npos) {
        parts.folder = name.substr(0, name.find_last_not_of('/', slash) + 1);
        name.remove_prefix(slash + 1);
    }
    const auto dot = name.rfind('.');
    const bool has_extension =
        dot != std::string_view::npos && name.find_first_of(digits, dot) == std::string_view::npos;
    if (has_extension) name = name.substr(0, dot);
    if (name.empty()) return parts;
    const std::string_view body = name.substr(0, name.size() - (name.back() == ')' ? 1 : 0));  // Explorer's "run (3)".
    std::size_t start = body.find_last_not_of(digits) + 1;
    // Adobe Animate appends four digits to a name that may end in one of its own: "attack20003".
    if (const std::size_t length = body.size() - start;
        (length == 5 || length == 6) && start > 0 && !has_extension && body[start] != '0' && body[start - 1] != '_')
        start = body.size() - 4;
    const bool stray_bracket = body.size() < name.size() && (start == 0 || body[start - 1] != '(');
    if (start == body.size() || body.size() - start > 9 || stray_bracket) {
        parts.prefix = name;
        return parts;
    }
    parts.number = std::stoi(std::string(body.substr(start)));
    parts.prefix = body.substr(0, start);
    parts.prefix.erase(parts.prefix.find_last_not_of(" _-.(:#") + 1);
    return parts;
}

std::vector<NumberedRun> numbered_runs(const std::vector<std::string_view>& names, bool loose_files) {
    std::vector<NumberedName> split;
    std::map<std::pair<std::string, std::string>, int> counts;
    std::set<std::string> folders_with_runs;
    for (const std::string_view whole : names) {
        const NumberedName& name = split.emplace_back(split_number(whole));
        if (name.number && ++counts[{name.folder, lower(name.prefix)}] == 2) folders_with_runs.insert(name.folder);
    }
    std::vector<NumberedRun> runs;
    std::map<std::string, std::size_t> by_part;
    for (std::size_t i = 0; i < split.size(); ++i) {
        const NumberedName& name = split[i];
        const bool among_runs = folders_with_runs.contains(name.folder);
        // Beside numbered runs, a name without a number is a still, such as an icon.
        if (among_runs ? !name.number : name.folder.empty() && !loose_files && !name.number) continue;
        const bool by_prefix = among_runs || (name.number && !loose_files);
        const std::string part = name.folder + "/" + (by_prefix ? lower(name.prefix) : "");
        const auto [entry, added] = by_part.emplace(part, runs.size());
        if (added) {
            std::string& path = runs.emplace_back(NumberedRun{part, name.folder, {}}).path;
            if (by_prefix && !is_generic(name.prefix)) path += (path.empty() ? "" : "/") + name.prefix;
        }
        runs[entry->second].members.push_back(i);
    }
    for (NumberedRun& run : runs)
        if (!run.part.ends_with('/') || !loose_files)
            std::stable_sort(run.members.begin(), run.members.end(),
                             [&](std::size_t a, std::size_t b) { return split[a].number < split[b].number; });
    return runs;
}

}  // namespace flipsheet
