#include "core/export/cast.hpp"

#include "core/edits/open.hpp"
#include "core/project/project_file.hpp"

#include "runtime/base/text.hpp"

#include <algorithm>

namespace flipsheet::core {
namespace {

void put_in_front(const std::string& character, std::string& name) {
    if (!name.empty()) name.insert(0, character + '/');
}

/// Returns where each of the part's frames now is. All share one blank, which the formats know by its name.
std::vector<std::size_t> join_frames(Compiled& all, Compiled& part, const std::string& character) {
    std::vector<Frame>& frames = all.data.frames;
    const bool first = all.data.characters.empty();
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < part.pictures.size(); ++i) {
        Frame& frame = part.data.frames[i];
        if (frame.name == blank_frame_name && part.ids[i].empty()) {
            const auto blank = std::find_if(frames.begin(), frames.end(),
                                            [](const Frame& other) { return other.name == blank_frame_name; });
            places.push_back(static_cast<std::size_t>(blank - frames.begin()));
            if (blank != frames.end()) continue;
        } else {
            places.push_back(frames.size());
            put_in_front(character, frame.name);
            put_in_front(character, frame.mirror_of);
        }
        frames.push_back(std::move(frame));
        all.pictures.push_back(std::move(part.pictures[i]));
        all.ids.push_back(first ? std::move(part.ids[i]) : std::string{});
    }
    return places;
}

Look moved_look(const Look& look, const std::vector<std::size_t>& places) {
    Look moved{look.name};
    for (std::size_t i = 0; i < look.frames.size(); ++i)
        if (look.frames[i] != Look::no_frame) moved.set_frame(places[look.first + i], places[look.frames[i]]);
    return moved;
}

void join_part(Compiled& all, Compiled part, const std::string& character) {
    const std::vector<std::size_t> places = join_frames(all, part, character);
    for (Clip& clip : part.data.clips) {
        for (std::string* name : {&clip.name, &clip.then, &clip.mirror_of}) put_in_front(character, *name);
        for (Step& step : clip.steps) {
            step.frame = places[step.frame];
            for (NamedMark& slot : step.behind) put_in_front(character, slot.name);
        }
        all.data.clips.push_back(std::move(clip));
    }
    for (ClipSet& set : part.data.sets) {
        put_in_front(character, set.name);
        for (std::string& clip : set.clips) put_in_front(character, clip);
        all.data.sets.push_back(std::move(set));
    }
    for (OutfitSlot& slot : part.data.slots) {
        put_in_front(character, slot.name);
        for (Look& look : slot.looks) look = moved_look(look, places);
        all.data.slots.push_back(std::move(slot));
    }
    all.data.characters.push_back(character);
}

}  // namespace

void check_can_join(const fs::path& file) {
    if (!is_project_file(file)) throw Error(file, "only projects can share an atlas; save it as a project first");
}

Character open_character(const fs::path& file, Notes& notes) {
    check_can_join(file);
    Findings findings;
    Character character{spelt_path(file), open_inputs({file}, {}, findings)};
    notes.add(findings.notes);
    return character;
}

Compiled joined(const Cast& cast, std::vector<Compiled> parts) {
    if (parts.size() == 1) return std::move(parts[0]);
    Compiled all;
    all.data.pages.emplace_back();
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (cast[i].file.empty())
            throw Error("save the project first: in a shared atlas its name goes before its clips'");
        const std::string character = stem_of(cast[i].file);
        if (std::count(all.data.characters.begin(), all.data.characters.end(), character) > 0)
            throw Error(cast[i].file, "the atlas already has a project called " + in_quotes(character) +
                                          ", and their names would clash; leave one out, or rename it");
        join_part(all, std::move(parts[i]), character);
    }
    return all;
}

}  // namespace flipsheet::core
