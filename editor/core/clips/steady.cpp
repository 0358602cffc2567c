#include "core/clips/steady.hpp"

#include "core/base/parallel.hpp"
#include "core/image/line_up.hpp"
#include "core/project/lookup.hpp"

#include "runtime/base/text.hpp"

#include <cmath>
#include <unordered_map>

namespace flipsheet::core {
namespace {

/// Where the art of a step is drawn from the pivot, without the step's offset.
Vec2 art_corner(const FrameRef& frame) { return Vec2{frame->picture.art.x, frame->picture.art.y} - frame.pivot(); }

bool has_art(const FrameRef& frame) { return frame && frame->picture.image && !frame->picture.blank(); }

/// One for each step. They depend on no offset but the first, so a second run changes nothing.
std::vector<Vec2> steady_offsets(const ClipContent& clip, const FrameIndex& frames) {
    std::unordered_map<std::string_view, std::size_t> numbers;
    std::vector<Picture> pictures;
    std::vector<ArtPlace> places;
    Vec2 shift;  // Of the first picture, beyond its whole pixels.
    for (const ProjectStep& step : clip.steps) {
        const FrameRef frame = frames.find(step.frame);
        if (!has_art(frame) || !numbers.emplace(step.frame, pictures.size()).second) continue;
        const Vec2 corner = art_corner(frame);
        pictures.push_back(frame->picture);
        places.push_back({static_cast<int>(std::floor(corner.x)), static_cast<int>(std::floor(corner.y))});
        if (pictures.size() == 1) shift = step.offset + (corner - Vec2{places[0].x, places[0].y});
    }
    places = line_up(pictures, places);
    std::vector<Vec2> offsets;
    offsets.reserve(clip.steps.size());
    for (const ProjectStep& step : clip.steps) {
        Vec2& offset = offsets.emplace_back(step.offset);
        const auto number = numbers.find(step.frame);
        if (number == numbers.end()) continue;
        const ArtPlace place = places[number->second];
        const Vec2 found = Vec2{place.x, place.y} - art_corner(frames.find(step.frame)) + shift;
        if (std::abs(found.x - offset.x) + std::abs(found.y - offset.y) > 0.001F) offset = found;
    }
    return offsets;
}

}  // namespace

std::size_t steady_clips(Project& project, const Names& clips) {
    const FrameIndex frames{project};
    Names names;
    std::vector<const ProjectClip*> contents;
    {
        const ClipIndex index{project};
        std::unordered_set<const ProjectClip*> seen;
        for (const std::string& name : clips) {
            const ProjectClip* clip = index.find(name);
            if (!clip) throw Error("there is no clip " + in_quotes(name));
            if (const ProjectClip& content = content_of(index, *clip); seen.insert(&content).second) {
                contents.push_back(&content);
                names.push_back(content.name);
            }
        }
    }
    std::vector<std::vector<Vec2>> offsets(contents.size());
    std::vector<std::size_t> moved(contents.size());
    parallel_for(contents.size(), [&](std::size_t i) {
        offsets[i] = steady_offsets(*contents[i], frames);
        for (std::size_t step = 0; step < offsets[i].size(); ++step)
            moved[i] += offsets[i][step] != contents[i]->steps[step].offset ? 1 : 0;
    });
    std::size_t total = 0;
    std::unordered_map<std::string, std::size_t> changed;
    for (std::size_t i = 0; i < names.size(); ++i)
        if (moved[i] > 0) changed.emplace(names[i], i);
    for (auto& shared : project.clips) {
        const auto found = changed.find(shared->name);
        if (found == changed.end()) continue;
        const std::size_t i = found->second;
        total += moved[i];
        ProjectClip& clip = shared.edit();
        clip.mark_touched();
        for (std::size_t step = 0; step < offsets[i].size(); ++step) clip.steps[step].offset = offsets[i][step];
    }
    return total;
}

}  // namespace flipsheet::core
