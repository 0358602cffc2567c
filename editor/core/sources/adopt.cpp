#include "core/sources/adopt.hpp"

#include "core/project/lookup.hpp"
#include "core/project/step_edits.hpp"
#include "core/sources/identity.hpp"

#include <algorithm>

namespace flipsheet::core {
namespace {

/// How far the art has moved within its frame; nothing when that cannot be told from this pair alone.
std::optional<Vec2> art_shift(const Frame& earlier, const Frame& fresh, bool same_sheet) {
    if (same_sheet) return Vec2{earlier.rect.x - fresh.rect.x, earlier.rect.y - fresh.rect.y};
    if (earlier.picture.size == fresh.picture.size) return Vec2{};
    if (earlier.picture.hash != fresh.picture.hash || fresh.picture.blank()) return {};
    return Vec2{fresh.picture.art.x - earlier.picture.art.x, fresh.picture.art.y - earlier.picture.art.y};
}

std::vector<Vec2> art_shifts(const Source& earlier, const Source& fresh, const Matches& matches) {
    const bool same_sheet = earlier.original && earlier.original == fresh.original && !earlier.offer;
    const bool free_form = fresh.kind == Source::Kind::sheet && fresh.slicing.kind != Slicing::Kind::grid;
    std::vector<std::optional<Vec2>> known(matches.size());
    std::map<std::pair<float, float>, int> counts;
    for (std::size_t i = 0; i < matches.size(); ++i) {
        if (matches[i] < 0) continue;
        const Frame& from = earlier.frames[i];
        const Frame& to = fresh.frames[static_cast<std::size_t>(matches[i])];
        known[i] = art_shift(from, to, same_sheet && from.state == Frame::State::present);
        if (!known[i] && free_form) known[i] = from.rect.overlaps(to.rect) ? art_shift(from, to, true) : Vec2{};
        if (known[i] && from.picture.size != to.picture.size) ++counts[{known[i]->x, known[i]->y}];
    }
    // A frame that was also redrawn moves as most of the others did.
    const auto usual =
        std::max_element(counts.begin(), counts.end(), [](auto& a, auto& b) { return a.second < b.second; });
    const Vec2 otherwise = usual == counts.end() ? Vec2{} : Vec2{usual->first.first, usual->first.second};
    std::vector<Vec2> shifts;
    shifts.reserve(known.size());
    for (const auto& shift : known) shifts.push_back(shift.value_or(otherwise));
    return shifts;
}

void carry_pivot(const FrameRef& from, const Source& source, Frame& to, Vec2 shift, Follow follow) {
    const Vec2 moved = from.pivot() + shift;
    const bool pinned = follow == Follow::all_pivots && from->picture.size != to.picture.size && !to.source_pivot &&
                        !to.picture.blank() && source.kind == Source::Kind::sheet &&
                        FrameRef{&source, &to}.pivot() != moved;
    if (from->pivot || pinned) to.pivot = moved;
}

}  // namespace

ClipFrames clip_frames(const Project& project, const Source& source) {
    std::unordered_map<std::string_view, std::size_t> indices;
    for (std::size_t i = 0; i < source.frames.size(); ++i) indices.emplace(source.frames[i].id, i);
    ClipFrames clips;
    for (const auto& clip : project.clips) {
        auto& frames = clips.emplace_back();
        for (const Step& step : clip->steps)
            if (const auto found = indices.find(step.frame); found != indices.end()) frames.push_back(found->second);
    }
    return clips;
}

Change adopt_frames(Project& project, std::size_t index, Source fresh, const Matches& matches, Follow follow) {
    const Shared<Source> earlier = project.sources[index];
    const auto used = used_frames(project);
    const auto shifts =
        follow == Follow::nothing ? std::vector<Vec2>(matches.size()) : art_shifts(*earlier, fresh, matches);
    const std::size_t fresh_count = fresh.frames.size();
    Change change{earlier->id};
    std::map<std::string, Vec2> moved_art;
    std::vector<bool> known(fresh_count);
    for (std::size_t i = 0; i < matches.size(); ++i) {
        const Frame& from = earlier->frames[i];
        if (matches[i] < 0) {
            if (!used.contains(from.id) && from.state == Frame::State::present && !from.renamed && !from.pivot)
                continue;
            Frame& lost = fresh.frames.emplace_back(from);
            if (from.state != Frame::State::present && !earlier->offer) continue;
            lost.state = matches[i] == match_gone ? Frame::State::gone : Frame::State::unclear;
            if (used.contains(from.id) && lost.lost()) change.lost.push_back(from.id);
            continue;
        }
        Frame& to = fresh.frames[static_cast<std::size_t>(matches[i])];
        to.id = from.id;
        // A file's frame is called what the file is called.
        if (from.renamed || fresh.kind != Source::Kind::images || from.key == to.key) to.name = from.name;
        to.renamed = from.renamed;
        to.deleted = from.deleted;
        carry_pivot({&*earlier, &from}, fresh, to, shifts[i], follow);
        if (shifts[i] != Vec2{}) moved_art[from.id] = shifts[i];
        const bool drawn_in = from.picture.blank() && !to.picture.blank() && !used.contains(from.id);
        known[static_cast<std::size_t>(matches[i])] = !drawn_in;
        if (drawn_in) continue;
        if (from.picture.hash != to.picture.hash || from.picture.art != to.picture.art || from.lost()) {
            ++(from.picture.hash == to.picture.hash && from.picture.size != to.picture.size ? change.moved
                                                                                            : change.redrawn);
        } else if (!to.picture.blank() && (to.key.empty() ? from.rect != to.rect : from.key != to.key)) {
            ++change.moved;
        }
    }
    FrameNamer{project, earlier->id}.name(fresh);
    for (std::size_t i = 0; i < fresh_count; ++i)
        if (!known[i] && !fresh.frames[i].deleted && (!fresh.frames[i].picture.blank() || !fresh.frames[i].key.empty()))
            change.added.push_back(fresh.frames[i].id);
    project.sources[index] = std::move(fresh);
    shift_steps(project, moved_art);
    return change;
}

void drop_unneeded(Project& project, std::size_t index) {
    const auto used = used_frames(project);
    const auto unneeded = [&](const Frame& frame) {
        return frame.state != Frame::State::present && !used.contains(frame.id) && !frame.renamed && !frame.pivot;
    };
    const auto& frames = project.sources[index]->frames;
    if (std::any_of(frames.begin(), frames.end(), unneeded))
        std::erase_if(project.sources[index].edit().frames, unneeded);
}

void shift_steps(Project& project, const std::map<std::string, Vec2>& shifts) {
    if (shifts.empty()) return;
    const auto shift = [&](ClipContent& clip) {
        for (Step& step : clip.steps)
            if (const auto found = shifts.find(step.frame); found != shifts.end()) shift_shapes(step, found->second);
    };
    const auto affected = [&](const Step& step) {
        return (!step.boxes.empty() || !step.points.empty()) && shifts.contains(step.frame);
    };
    for (auto& shared : project.clips) {
        if (std::none_of(shared->steps.begin(), shared->steps.end(), affected)) continue;
        Clip& clip = shared.edit();
        shift(clip);
        if (clip.origin && clip.origin->base) shift(clip.origin->base->edit());
    }
}

void repoint_steps(Project& project, const std::map<std::string, std::string>& targets) {
    for (auto& clip : project.clips)
        for (std::size_t i = 0; i < clip->steps.size(); ++i)
            if (const auto found = targets.find(clip->steps[i].frame); found != targets.end())
                clip.edit().steps[i].frame = found->second;
}

void remove_steps(Project& project, const std::vector<std::string>& frames) {
    const std::unordered_set<std::string> gone(frames.begin(), frames.end());
    Names emptied;
    for (auto& clip : project.clips) {
        StepSet steps;
        for (std::size_t i = 0; i < clip->steps.size(); ++i)
            if (gone.contains(clip->steps[i].frame)) steps.push_back(i);
        if (steps.empty()) continue;
        if (steps.size() == clip->steps.size()) {
            emptied.push_back(clip->name);
        } else {
            delete_steps(clip.edit(), steps);
        }
    }
    delete_clips(project, emptied);
}

}  // namespace flipsheet::core
