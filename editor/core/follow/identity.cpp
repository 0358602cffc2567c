#include "core/follow/identity.hpp"

#include "core/project/lookup.hpp"

#include <algorithm>

namespace flipsheet::core {

FrameNamer::FrameNamer(const Project& project, std::string_view except) {
    bool first_cut = false;
    for (const auto& source : project.sources) {
        if (source->id == except) {
            first_cut = source->frames.empty();
            continue;
        }
        for (const SourceFrame& frame : source->frames) {
            ids_.add(frame.id);
            names_.add(frame.name);
        }
    }
    // A step that dangles must not come to mean a new frame, unless the project was typed without its frames.
    if (first_cut) return;
    for (const auto& clip : project.clips)
        if (!is_automatic(*clip, std::string(except)))
            for (const ProjectStep& step : clip->steps) ids_.add(step.frame);
}

void FrameNamer::name(Source& source) {
    for (const SourceFrame& frame : source.frames) {
        if (!frame.id.empty()) ids_.add(frame.id);
        if (!frame.name.empty()) names_.add(frame.name);
    }
    const std::string stem = (source.role ? source.id : stem_of(source.path)) + "_";
    for (std::size_t i = 0; i < source.frames.size(); ++i) {
        SourceFrame& frame = source.frames[i];
        const std::string key = frame.key.empty() ? std::to_string(i) : frame.key;
        if (frame.id.empty()) frame.id = ids_.take(source.id + ":" + key);
        if (frame.name.empty()) frame.name = names_.take(is_digits(key) ? stem + key : key);
    }
}

NewClip clip_of_run(const Source& source, const Run& run) {
    ProjectClip clip{{}, run.name, Origin{source.id, run.part, run.grows}};
    for (const std::size_t frame : run.frames) clip.steps.push_back({{}, source.frames[frame].id});
    return {std::move(clip), run.long_name, source.role.has_value()};
}

Names insert_clips(Project& project, std::size_t position, std::vector<NewClip> clips) {
    UniqueNames taken;
    std::unordered_map<std::string, int> uses;
    for (const auto& clip : project.clips) {
        taken.add(clip->name);
        ++uses[clip->name];
    }
    for (NewClip& made : clips) {
        for (std::string* name : {&made.clip.name, &made.long_name})
            if (trimmed(*name).empty()) *name = "clip";
        ++uses[made.clip.name];
    }

    // "Then" and mirrors name clips of their own source.
    std::map<std::string, Renames> renamed;
    Names names;
    for (NewClip& made : clips) {
        const std::string& name =
            names.emplace_back(taken.take(made.by_path || uses[made.clip.name] > 1 ? made.long_name : made.clip.name));
        renamed[made.clip.origin->source].emplace(made.clip.name, name);
        made.clip.name = name;
    }
    std::vector<Shared<ProjectClip>> shared;
    for (NewClip& made : clips) {
        ProjectClip& clip = made.clip;
        rename_references(clip, renamed[clip.origin->source]);
        if (clip.origin->base) clip.origin->base = ClipContent{clip};
        shared.emplace_back(std::move(clip));
    }
    project.clips.insert(project.clips.begin() + static_cast<std::ptrdiff_t>(position), shared.begin(), shared.end());
    return names;
}

bool is_automatic(const ProjectClip& clip, const std::string& source) {
    return clip.origin && clip.origin->source == source && clip.origin->untouched && !clip.origin->base;
}

Names remake_clips(Project& project, const std::string& source) {
    // A clip that another leads to has become part of the artist's work.
    std::unordered_set<std::string> followed;
    for (const auto& clip : project.clips) followed.insert(clip->then);
    const auto remade = [&](const Shared<ProjectClip>& clip) {
        return is_automatic(*clip, source) && !followed.contains(clip->name);
    };
    const auto position = std::find_if(project.clips.begin(), project.clips.end(), remade) - project.clips.begin();
    std::unordered_map<std::string, std::size_t> places;
    for (const auto& clip : project.clips) places.emplace(clip->name, places.size());
    std::erase_if(project.clips, remade);

    std::unordered_set<std::string> kept;
    for (const auto& clip : project.clips)
        if (clip->origin && clip->origin->source == source) kept.insert(clip->origin->part);
    const Source& from = source_named(project, source);
    std::vector<NewClip> clips;
    for (const Run& run : runs_of(from))
        if (!kept.contains(run.part)) clips.push_back(clip_of_run(from, run));
    Names names = insert_clips(project, static_cast<std::size_t>(position), std::move(clips));
    // Each goes back to where a clip of its name was, and a new one stays behind the one before it.
    std::size_t place = 0;
    for (const auto& clip : project.clips) place = places.emplace(clip->name, place).first->second;
    std::stable_sort(project.clips.begin(), project.clips.end(),
                     [&](const auto& a, const auto& b) { return places[a->name] < places[b->name]; });
    return names;
}

}  // namespace flipsheet::core
