#include "core/project/lookup.hpp"

#include "core/base/names.hpp"
#include "core/project/look_art.hpp"

#include "runtime/base/text.hpp"

#include <algorithm>

namespace flipsheet::core {

Vec2 FrameRef::pivot() const {
    return frame->pivot.value_or(pivot_by_rule(source->slicing.pivot, frame->picture.size, frame->source_pivot));
}

FrameIndex::FrameIndex(const Project& project) : sources_(project.sources) {
    std::size_t count = 0;
    for (const auto& source : sources_) count += source->frames.size();
    frames_.reserve(count);
    for (const auto& source : sources_)
        for (const SourceFrame& frame : source->frames) frames_.emplace(frame.id, FrameRef{&*source, &frame});
}

FrameRef FrameIndex::find(std::string_view id) const {
    const auto found = frames_.find(id);
    return found == frames_.end() ? FrameRef{} : found->second;
}

bool FrameIndex::is_current(const Project& project) const {
    return std::equal(sources_.begin(), sources_.end(), project.sources.begin(), project.sources.end(),
                      [](const auto& a, const auto& b) { return a.shares(b); });
}

const ProjectClip* ClipIndex::first_with(std::string ProjectClip::*field, std::string_view name, Table& table) const {
    // A few scans cost less than the table does.
    constexpr int most_scans = 4;
    if (table.questions < most_scans) {
        ++table.questions;
        for (const auto& clip : project_.clips)
            if ((*clip).*field == name) return &*clip;
        return nullptr;
    }
    if (table.clips.empty())
        for (const auto& clip : project_.clips) table.clips.emplace((*clip).*field, &*clip);
    const auto found = table.clips.find(name);
    return found == table.clips.end() ? nullptr : found->second;
}

std::optional<Traits> traits_of(const SourceFrame& frame) {
    return frame.picture.image ? traits_of(frame.picture) : frame.saved_traits;
}

std::optional<std::size_t> find_source(const Project& project, std::string_view id) {
    for (std::size_t i = 0; i < project.sources.size(); ++i)
        if (project.sources[i]->id == id) return i;
    return {};
}

std::optional<std::size_t> find_clip(const Project& project, std::string_view name) {
    for (std::size_t i = 0; i < project.clips.size(); ++i)
        if (project.clips[i]->name == name) return i;
    return {};
}

std::size_t source_index(const Project& project, std::string_view id) {
    if (const auto index = find_source(project, id)) return *index;
    throw Error("there is no source named " + in_quotes(id));
}

std::size_t clip_index(const Project& project, std::string_view name) {
    if (const auto index = find_clip(project, name)) return *index;
    std::vector<std::string> names;
    for (const auto& clip : project.clips) names.push_back(in_quotes(clip->name));
    throw Error("there is no clip named " + in_quotes(name) +
                (names.empty() ? "" : "; there " + std::string(names.size() == 1 ? "is " : "are ") + listed(names)));
}

const ProjectClip& content_of(const ClipIndex& clips, const ProjectClip& clip) {
    const ProjectClip* original = clip.mirror_of.empty() ? nullptr : clips.find(clip.mirror_of);
    return original ? *original : clip;
}

std::string then_of(const ClipIndex& clips, const ProjectClip& clip) {
    const ProjectClip& content = content_of(clips, clip);
    if (content.repeat == 0) return {};
    if (clip.mirror_of.empty() || content.then.empty()) return content.then;
    if (const ProjectClip* mirror = clips.mirror_of(content.then)) return mirror->name;
    const ProjectClip* next = clips.find(content.then);
    return next && !next->mirror_of.empty() ? next->mirror_of : content.then;
}

int passes_of(const ClipContent& clip) {
    if (clip.repeat != repeat_once) return clip.repeat;
    return clip.pingpong() && clip.loop_from + 1 < clip.steps.size() ? 2 : 1;
}

Time length_of(const ClipContent& clip) {
    Time length{};
    for (const ProjectStep& step : clip.steps)
        length = std::min(length + step_time(clip.frame_time, step.hold), forever);
    return length;
}

std::unordered_set<std::string> used_frames(const Project& project, bool all) {
    std::unordered_set<std::string> used;
    for (const auto& clip : project.clips)
        if (all || !clip->origin || !clip->origin->untouched)
            for (const ProjectStep& step : clip->steps) used.insert(step.frame);
    return used;
}

bool is_broken(const ProjectStep& step, const FrameIndex& frames) {
    if (step.frame.empty()) return false;
    const FrameRef frame = frames.find(step.frame);
    return !frame || frame->lost() || frame->deleted;
}

std::string clip_problem(const ClipIndex& clips, const ProjectClip& clip, const FrameIndex& frames) {
    if (!clip.mirror_of.empty()) {
        const ProjectClip* original = clips.find(clip.mirror_of);
        if (!original) return "it mirrors " + in_quotes(clip.mirror_of) + ", which is no clip";
        return original->mirror_of.empty() ? ""
                                           : "it mirrors " + in_quotes(clip.mirror_of) + ", which is itself a mirror";
    }
    if (clip.steps.empty()) return "it has no steps";
    if (clip.loop_from >= clip.steps.size()) return "it loops from a step past its end";
    if (clip.repeat != 0 && !clip.then.empty() && !clips.find(clip.then))
        return "it is followed by " + in_quotes(clip.then) + ", which is no clip";
    std::vector<std::string> broken;
    for (std::size_t i = 0; i < clip.steps.size(); ++i) {
        if (!is_broken(clip.steps[i], frames)) continue;
        const FrameRef frame = frames.find(clip.steps[i].frame);
        const std::string what =
            !frame ? "there is no frame " + in_quotes(clip.steps[i].frame)
                   : "frame " + in_quotes(frame->name) +
                         (frame->state == SourceFrame::State::unclear ? " has no clear match" : " is gone");
        broken.push_back(what + " (step " + std::to_string(i + 1) + " of " + std::to_string(clip.steps.size()) + ")");
    }
    return listed(broken);
}

std::string offer_text(const Source& source) {
    const Slicing offer = source.offer.value_or(source.slicing);
    if (offer.kind == Slicing::Kind::grid) return "its cells now seem to be " + size_text(offer.grid.cell);
    if (offer.kind == source.slicing.kind) return "it seems to have been scaled";
    if (offer.kind == Slicing::Kind::islands) return "it now seems to be irregular";
    return "it seems to have been scaled, to cells of about " + size_text(offer.grid.cell);
}

std::vector<fs::path> source_files(const Project& project) {
    std::vector<fs::path> files;
    for (const auto& source : project.sources) {
        files.insert(files.end(), source->files_read.begin(), source->files_read.end());
        if (source->files_read.empty()) files.push_back(source->path);
    }
    each_look_part(project, [&](const ProjectSlot& /*slot*/, const ProjectLook& /*look*/, const LookPart& part) {
        if (part.art) files.insert(files.end(), part.art->files_read.begin(), part.art->files_read.end());
        if (!part.art && !part.path.empty()) files.push_back(part.path);
    });
    return files;
}

bool is_art_of(const Project& project, const fs::path& file) {
    if (!path_exists(file)) return false;
    std::vector<fs::path> art = source_files(project);
    for (const Skin& skin : project.skins)
        for (const auto& [source, path] : skin.sources) art.push_back(path);
    // A skin may be a folder of frames.
    for (fs::path within = real_path(file); within.has_relative_path(); within = within.parent_path())
        for (const fs::path& path : art)
            if (same_file(path, within)) return true;
    return false;
}

}  // namespace flipsheet::core
