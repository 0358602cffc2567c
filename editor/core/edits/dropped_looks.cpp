// Which slots dropped art belongs in, going by its folders.
#include "core/base/names.hpp"
#include "core/edits/looks.hpp"
#include "core/follow/skins.hpp"
#include "core/formats/formats.hpp"

#include "runtime/base/text.hpp"

#include <algorithm>

namespace flipsheet::core {
namespace {

/// From back to front, as a person dresses. Any other slot goes between the clothes and the head.
constexpr std::array<std::string_view, 9> dressing_order{" shadow behind_body behind cape wings tail ",
                                                         " body bodies base skin skins ",
                                                         " eyes face ",
                                                         " legs pants trousers feet shoes boots ",
                                                         " torso shirt chest armor armour dress ",
                                                         "",
                                                         " hair beard ",
                                                         " hat hats head helmet ",
                                                         " shield weapon weapons tool tools "};
constexpr std::size_t rank_of_body = 1;
constexpr std::size_t rank_of_others = 5;

std::size_t dressing_rank(const std::string& slot) {
    for (std::size_t i = 0; i < dressing_order.size(); ++i)
        if (dressing_order[i].find(' ' + lower(slot) + ' ') != std::string_view::npos) return i;
    return rank_of_others;
}

struct DroppedLook {
    std::string slot;
    fs::path path;
};

bool is_beside_a_source(const Project& project, const fs::path& path) {
    return std::any_of(project.sources.begin(), project.sources.end(),
                       [&](const auto& source) { return source->path.parent_path() == path.parent_path(); });
}

/// A folder is one look where the body is a folder too, or several files that it has counterparts of.
bool is_one_look(const Project& project, const fs::path& folder, const std::string& source) {
    if (project.sources.size() == 1 && !project.sources[0]->is_folder()) return false;
    Project trial = project;
    Notes unused;
    return static_cast<bool>(attempt([&] { return add_look(trial, "trial", folder, unused, source); }));
}

void gather_looks(const Project& project, const fs::path& path, const std::string& source, int depth,
                  std::vector<DroppedLook>& looks) {
    if (!is_folder(path) || is_one_look(project, path, source)) {
        const std::string folder = name_of(path.parent_path());
        const bool by_itself = is_beside_a_source(project, path) && dressing_rank(folder) != rank_of_body;
        looks.push_back({by_itself ? stem_of(path) : folder, path});
        return;
    }
    std::vector<fs::path> entries = entries_of(path);
    std::sort(entries.begin(), entries.end(),
              [](const fs::path& a, const fs::path& b) { return natural_less(name_of(a), name_of(b)); });
    for (const fs::path& entry : entries)
        if (!name_of(entry).starts_with('.') &&
            (is_folder(entry) ? depth > 0 : is_image_file(entry) || reader_for(entry)))
            gather_looks(project, entry, source, depth - 1, looks);
}

void put_behind_body(Project& project, const std::string& slot) {
    Names order = drawing_order(project);
    std::erase(order, slot);
    order.insert(std::find(order.begin(), order.end(), ""), slot);
    set_drawing_order(project, order);
}

}  // namespace

Wearing add_dropped_looks(Project& project, const std::vector<fs::path>& paths, Notes& notes,
                          const std::string& source) {
    if (project.sources.empty()) throw Error("open the body's art first");
    std::vector<DroppedLook> looks;
    for (const fs::path& path : paths) gather_looks(project, spelt_path(path), source, 2, looks);
    std::erase_if(looks, [&](const DroppedLook& look) {
        return std::any_of(project.sources.begin(), project.sources.end(),
                           [&](const auto& own) { return same_file(own->path, look.path); });
    });
    if (looks.empty()) throw Error("there is no art in that, other than the body's own");
    std::stable_sort(looks.begin(), looks.end(),
                     [](const auto& a, const auto& b) { return dressing_rank(a.slot) < dressing_rank(b.slot); });
    Wearing wearing;
    std::vector<Error> refusals;
    for (const DroppedLook& look : looks) {
        Project tried = project;
        const auto added = attempt([&] {
            const std::size_t rank = dressing_rank(look.slot);
            if (rank == rank_of_body) {
                add_skin(tried, source.empty() ? project.sources[0]->id : source, look.path);
            } else {
                wearing.emplace(look.slot, add_look(tried, look.slot, look.path, notes, source));
                if (rank < rank_of_body && tried.slots.size() > project.slots.size()) put_behind_body(tried, look.slot);
            }
            return true;
        });
        if (added) project = std::move(tried);
        if (!added) refusals.push_back(added.error());
    }
    if (refusals.size() == looks.size()) throw Error{refusals[0]};
    for (const Error& refusal : refusals) notes.warnings.push_back(std::string("left out: ") + refusal.what());
    return wearing;
}

}  // namespace flipsheet::core
