#include "core/edits/looks.hpp"

#include "core/base/names.hpp"
#include "core/base/parallel.hpp"
#include "core/edits/look_reading.hpp"
#include "core/formats/atlas_slots.hpp"

#include "runtime/base/text.hpp"

#include <algorithm>

namespace flipsheet::core {
namespace {

template <class Items>
auto item_called(Items& items, std::string_view name) {
    return std::find_if(items.begin(), items.end(), [&](const auto& item) { return item.name == name; });
}

template <class Items>
auto needed_item(Items& items, const std::string& name, const std::string& noun) {
    const auto found = item_called(items, name);
    if (found != items.end()) return found;
    Names names;
    for (const auto& item : items) names.push_back(in_quotes(item.name));
    throw Error("there is no " + noun + ' ' + in_quotes(name) + (names.empty() ? "" : "; there is " + listed(names)));
}

template <class Items>
std::string rename_item(Items& items, const std::string& name, std::string_view wanted, const std::string& noun) {
    std::string clean = checked_name(wanted);
    const auto item = needed_item(items, name, noun);
    if (clean != name && item_called(items, clean) != items.end())
        throw Error("another " + noun + " is named " + in_quotes(clean));
    item->name = clean;
    return clean;
}

/// An empty new name takes the slot out of the steps.
void rename_behind_marks(Project& project, const std::string& slot, const std::string& name) {
    const auto is_marked = [&](const ProjectStep& step) {
        return std::count(step.behind.begin(), step.behind.end(), NamedMark{slot}) > 0;
    };
    for (auto& clip : project.clips) {
        if (std::none_of(clip->steps.begin(), clip->steps.end(), is_marked)) continue;
        for (ProjectStep& step : clip.edit().steps) {
            std::replace(step.behind.begin(), step.behind.end(), NamedMark{slot}, NamedMark{name});
            std::erase(step.behind, NamedMark{});
        }
    }
}

/// The folder that holds all of the sources.
fs::path folder_of_sources(const Project& project) {
    fs::path folder;
    for (const auto& source : project.sources) {
        if (folder.empty()) folder = source->is_folder() ? source->path : source->path.parent_path();
        while (folder.has_relative_path() && *source->path.lexically_relative(folder).begin() == "..")
            folder = folder.parent_path();
    }
    return folder;
}

/// A folder goes with the sources that it has a counterpart of, and a file with any source of its kind.
std::vector<LookPart> parts_to_try(const Project& project, const fs::path& path) {
    std::vector<LookPart> parts;
    const fs::path folder = folder_of_sources(project);
    for (const auto& source : project.sources) {
        const fs::path art = is_folder(path) ? full_path(path / source->path.lexically_relative(folder)) : path;
        const bool same_kind = source->is_folder()  ? is_folder(art)
                               : source->is_sheet() ? is_image_file(art)
                                                    : extension_of(art) == extension_of(source->path);
        if (!same_kind || !path_exists(art)) continue;
        if (same_file(art, source->path)) throw Error(art, "this is the body's own art");
        if (source->role && source->is_folder() && !path_exists(art / from_utf8(source->files.at(0)))) continue;
        parts.push_back({source->id, art});
    }
    if (parts.empty())
        throw Error(path, project.sources.empty()
                              ? "open the body's art first"
                              : "a look must be of the same kind as the body's art, and laid out alike");
    return parts;
}

/// Whole characters on one grid can all wear a sheet. Strips that happen to be as long are different actions.
bool are_alike_characters(const Project& project, const std::vector<LookPart>& parts) {
    const Source& first = source_named(project, parts[0].source);
    return std::all_of(parts.begin(), parts.end(), [&](const LookPart& part) {
        const Source& other = source_named(project, part.source);
        const Size shape = grid_shape(other.slicing.grid, other.size);
        return other.size == first.size && other.slicing.grid == first.slicing.grid && shape.w > 1 && shape.h > 1;
    });
}

void choose_among(const Project& project, std::vector<LookPart>& parts, const std::string& source) {
    const auto prefer = [&](const auto& test) {
        if (parts.size() > 1 && std::any_of(parts.begin(), parts.end(), test))
            std::erase_if(parts, [&](const LookPart& part) { return !test(part); });
    };
    prefer(
        [&](const LookPart& part) { return name_of(source_named(project, part.source).path) == name_of(part.path); });
    if (are_alike_characters(project, parts)) return;
    prefer([&](const LookPart& part) { return part.source == source; });
    Names names;
    for (const LookPart& part : parts) names.push_back(label_of(source_named(project, part.source)));
    if (parts.size() > 1)
        throw Error(parts[0].path, "it could go with " + listed(names, "or", 4) + "; give it that file's name");
}

/// What is read for a new look, less the parts that do not fit when a file was tried on several sources.
std::vector<LookPart> fitted_parts(const Project& project, const fs::path& path, const std::string& source,
                                   Notes& notes) {
    std::vector<LookPart> parts;
    std::map<std::string, Notes> found;
    std::optional<Error> refusal;
    for (LookPart& part : parts_to_try(project, path)) {
        PixelBudget budget{sources_of(project)};
        const auto fits = attempt([&] {
            read_look_part(project, part, budget, found[part.source]);
            check_look_part(project, part);
            return true;
        });
        if (!fits && is_folder(path)) throw Error{fits.error()};
        if (!fits && (!refusal || part.source == source)) refusal = fits.error();
        if (fits) parts.push_back(std::move(part));
    }
    if (parts.empty() && refusal) throw Error{*refusal};
    if (!is_folder(path)) choose_among(project, parts, source);
    for (const LookPart& part : parts) notes.add(found[part.source]);
    return parts;
}

bool take_from_atlas(const std::vector<ProjectSlot>& slots, LookPart& part) {
    for (const ProjectSlot& slot : slots) {
        for (const ProjectLook& look : slot.looks) {
            if (look.parts[0].layer != part.layer) continue;
            part = look.parts[0];
            for (const auto& [key, picture] : part.art->by_key) part.state.hash += picture.hash;
            return true;
        }
    }
    return false;
}

}  // namespace

void add_slots_of_atlas(Project& project, const Source& source) {
    for (const ProjectSlot& slot : read_atlas_slots(source)) {
        const auto held = item_called(project.slots, slot.name);
        if (held == project.slots.end()) {
            project.slots.push_back(slot);
            continue;
        }
        for (const ProjectLook& look : slot.looks) {
            if (const auto same = item_called(held->looks, look.name); same != held->looks.end()) {
                same->parts.push_back(look.parts[0]);
            } else {
                held->looks.push_back(look);
            }
        }
    }
    std::stable_partition(project.slots.begin(), project.slots.end(), std::mem_fn(&ProjectSlot::behind));
}

std::string add_look(Project& project, const std::string& slot, const fs::path& path, Notes& notes,
                     const std::string& source) {
    const fs::path art = spelt_path(path);
    if (!path_exists(art)) throw Error(path, "there is no such file or folder");
    const std::string slot_name = checked_name(slot);
    std::string name = checked_name(is_folder(art) ? name_of(art) : stem_of(art));
    const std::vector<LookPart> parts = fitted_parts(project, art, source, notes);

    auto in_slot = item_called(project.slots, slot_name);
    if (in_slot == project.slots.end()) in_slot = project.slots.insert(in_slot, {slot_name});
    // The same file again is that look, whatever it is called by now. Another file of its name adds to it, unless they
    // would cover the same frames.
    const auto is_same = [&](const LookPart& held) {
        return std::any_of(parts.begin(), parts.end(),
                           [&](const LookPart& part) { return held.path == part.path && held.source == part.source; });
    };
    auto look = std::find_if(in_slot->looks.begin(), in_slot->looks.end(), [&](const ProjectLook& one) {
        return std::any_of(one.parts.begin(), one.parts.end(), is_same);
    });
    const auto overlaps = [&](const LookPart& held) {
        const Names own = coverage_of(project, held).covered;
        return std::any_of(parts.begin(), parts.end(), [&](const LookPart& part) {
            const Names other = coverage_of(project, part).covered;
            return std::find_first_of(own.begin(), own.end(), other.begin(), other.end()) != own.end();
        });
    };
    if (look == in_slot->looks.end()) {
        look = item_called(in_slot->looks, name);
        if (look != in_slot->looks.end() && std::any_of(look->parts.begin(), look->parts.end(), overlaps)) {
            UniqueNames names;
            for (const ProjectLook& one : in_slot->looks) names.add(one.name);
            const std::string taken = std::exchange(name, names.take(name));
            notes.warnings.push_back("slot " + in_quotes(slot_name) + " already has a look " + in_quotes(taken) +
                                     ", so " + to_utf8(path) + " is " + in_quotes(name) + "; rename one of them");
            look = in_slot->looks.end();
        }
    }
    if (look == in_slot->looks.end()) look = in_slot->looks.insert(look, {name});
    std::erase_if(look->parts, is_same);
    look->parts.insert(look->parts.end(), parts.begin(), parts.end());
    return look->name;
}

void remove_look(Project& project, const std::string& slot, const std::string& look) {
    auto& looks = needed_item(project.slots, slot, "slot")->looks;
    const auto found = needed_item(looks, look, "look");
    if (looks.size() == 1) return remove_slot(project, slot);
    looks.erase(found);
}

void remove_slot(Project& project, const std::string& slot) {
    const auto found = needed_item(project.slots, slot, "slot");
    rename_behind_marks(project, slot, {});
    project.slots.erase(found);
}

void remove_looks_of(Project& project, const std::string& source) {
    Names emptied;
    for (ProjectSlot& slot : project.slots) {
        for (ProjectLook& look : slot.looks)
            std::erase_if(look.parts, [&](const LookPart& part) { return part.source == source; });
        std::erase_if(slot.looks, [](const ProjectLook& look) { return look.parts.empty(); });
        if (slot.looks.empty()) emptied.push_back(slot.name);
    }
    for (const std::string& slot : emptied) remove_slot(project, slot);
}

void rename_slot(Project& project, const std::string& slot, std::string_view name) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): `slot` may be the slot's own.
    const std::string old_name = slot;
    rename_behind_marks(project, old_name, rename_item(project.slots, old_name, name, "slot"));
}

void rename_look(Project& project, const std::string& slot, const std::string& look, std::string_view name) {
    rename_item(needed_item(project.slots, slot, "slot")->looks, look, name, "look");
}

Names drawing_order(const Project& project) {
    Names order;
    for (const bool behind : {true, false}) {
        if (!behind) order.emplace_back();
        for (const ProjectSlot& slot : project.slots)
            if (slot.behind == behind) order.push_back(slot.name);
    }
    return order;
}

void set_drawing_order(Project& project, const Names& order) {
    const Names now = drawing_order(project);
    if (!std::is_permutation(order.begin(), order.end(), now.begin(), now.end()))
        throw Error("the order must have every slot, and the body, once");
    std::vector<ProjectSlot> slots;
    bool behind = true;
    for (const std::string& name : order) {
        behind = behind && !name.empty();
        if (!name.empty()) slots.emplace_back(*item_called(project.slots, name)).behind = behind;
    }
    project.slots = std::move(slots);
}

bool load_looks(Project& project, Notes& notes, const std::string& layers_of) {
    std::vector<LookPart*> parts;
    each_look_part(project, [&](const ProjectSlot& /*slot*/, const ProjectLook& /*look*/, LookPart& part) {
        if (layers_of.empty() || (part.source == layers_of && !part.layer.empty())) parts.push_back(&part);
    });
    if (parts.empty()) return false;
    PixelBudget budget{sources_of(project)};
    std::vector<Notes> found(parts.size());
    std::map<std::string, std::vector<ProjectSlot>> in_atlases;
    for (const LookPart* part : parts) {
        if (part->layer.empty() || in_atlases.contains(part->source)) continue;
        const auto slots = attempt([&] { return read_atlas_slots(source_named(project, part->source)); });
        in_atlases[part->source] = slots ? *slots : std::vector<ProjectSlot>{};
    }
    std::atomic<bool> changed = false;
    parallel_for(parts.size(), [&](std::size_t i) {
        LookPart part = *parts[i];
        const auto read = attempt([&] {
            if (part.layer.empty() || !take_from_atlas(in_atlases.at(part.source), part))
                read_look_part(project, part, budget, found[i]);
            return true;
        });
        if (!read) {
            part = *parts[i];
            part.problem = read.error().what();
        }
        if (part.state != parts[i]->state || part.problem != parts[i]->problem || !part.art != !parts[i]->art)
            changed = true;
        *parts[i] = std::move(part);
    });
    for (std::size_t i = 0; i < parts.size(); ++i) {
        notes.add(found[i]);
        if (const std::string problem = look_problem(project, *parts[i]); !problem.empty())
            notes.warnings.emplace_back(problem);
    }
    return changed;
}

Wearing first_looks(const Project& project) {
    Wearing wearing;
    for (const ProjectSlot& slot : project.slots)
        if (!slot.looks.empty()) wearing[slot.name] = slot.looks[0].name;
    return wearing;
}

void check_wearing(const Project& project, const Wearing& wearing) {
    for (const auto& [slot, look] : wearing) needed_item(needed_item(project.slots, slot, "slot")->looks, look, "look");
}

}  // namespace flipsheet::core
