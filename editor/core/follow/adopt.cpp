#include "core/follow/adopt.hpp"

#include "core/clips/step_edits.hpp"
#include "core/follow/identity.hpp"
#include "core/match/art_moves.hpp"
#include "core/project/lookup.hpp"

#include <algorithm>
#include <cmath>

namespace flipsheet::core {
namespace {

void carry_pivot(const FrameRef& from, const Source& source, SourceFrame& to, const ArtMove& move, Follow follow) {
    const Vec2 old = from.pivot();
    Vec2 moved = move.of(old);
    // Some engines hold only whole pivots.
    if (move.scales() && old == Vec2{std::round(old.x), std::round(old.y)})
        moved = {std::round(moved.x), std::round(moved.y)};
    const bool by_rule_is_wrong =
        source.is_sheet() ? (follow == Follow::all_pivots || move.scales()) && from->picture.size != to.picture.size
                          : move.scales() && source.slicing.pivot.kind == PivotRule::Kind::fixed;
    const bool pinned =
        by_rule_is_wrong && !to.source_pivot && !to.picture.blank() && FrameRef{&source, &to}.pivot() != moved;
    if (from->pivot || pinned) to.pivot = moved;
}

/// Warns where the artist has placed something on a frame whose art could not be traced.
void warn_of_untraced(const Project& project, const Source& source, const std::vector<const SourceFrame*>& frames,
                      Change& change) {
    if (frames.empty()) return;
    std::unordered_set<std::string_view> marked;
    for (const auto& clip : project.clips) {
        if (clip->origin && clip->origin->base && **clip->origin->base == *clip) continue;
        for (const ProjectStep& step : clip->steps)
            if (has_placed_marks(step)) marked.insert(step.frame);
    }
    Names names;
    for (const SourceFrame* frame : frames)
        if (frame->pivot || frame->borders || marked.contains(frame->id)) names.push_back(frame->name);
    if (!names.empty())
        change.warnings.push_back(name_of(source.path) + ": " + listed(names, "and", 3) +
                                  " changed both size and picture; check their pivots, boxes and points");
}

}  // namespace

ClipFrames clip_frames(const Project& project, const Source& source) {
    std::unordered_map<std::string_view, std::size_t> indices;
    for (std::size_t i = 0; i < source.frames.size(); ++i) indices.emplace(source.frames[i].id, i);
    ClipFrames clips;
    for (const auto& clip : project.clips) {
        auto& frames = clips.emplace_back();
        for (const ProjectStep& step : clip->steps)
            if (const auto found = indices.find(step.frame); found != indices.end()) frames.push_back(found->second);
    }
    return clips;
}

Change adopt_frames(Project& project, std::size_t index, Source fresh, const Matches& matches, Follow follow,
                    std::optional<Vec2> scale) {
    const Shared<Source> earlier = project.sources[index];
    const auto used = used_frames(project);
    const auto moves = art_moves(*earlier, fresh, matches, follow != Follow::nothing, scale);
    std::vector<const SourceFrame*> untraced;
    const std::size_t fresh_count = fresh.frames.size();
    Change change{earlier->id};
    std::map<std::string, ArtMove> moved_art;
    std::vector<bool> known(fresh_count);
    for (std::size_t i = 0; i < matches.size(); ++i) {
        const SourceFrame& from = earlier->frames[i];
        if (matches[i] < 0) {
            if (!used.contains(from.id) && from.state == SourceFrame::State::present && !from.worked_on()) continue;
            SourceFrame& lost = fresh.frames.emplace_back(from);
            if (from.state != SourceFrame::State::present && !earlier->offer) continue;
            lost.state = matches[i] == match_gone ? SourceFrame::State::gone : SourceFrame::State::unclear;
            if (used.contains(from.id) && lost.lost()) change.lost.push_back(from.id);
            continue;
        }
        SourceFrame& to = fresh.frames[static_cast<std::size_t>(matches[i])];
        to.id = from.id;
        // A file's frame is called what the file is called.
        if (from.renamed || !fresh.is_folder() || from.key == to.key) to.name = from.name;
        to.renamed = from.renamed;
        to.deleted = from.deleted;
        const ArtMove move = moves[i].value_or(ArtMove{});
        carry_pivot({&*earlier, &from}, fresh, to, move, follow);
        if (from.borders) to.borders = moved_borders(*from.borders, move, from.picture.size, to.picture.size);
        if (move != ArtMove{}) moved_art[from.id] = move;
        if (!moves[i]) untraced.push_back(&from);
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
    warn_of_untraced(project, fresh, untraced, change);
    project.sources[index] = std::move(fresh);
    move_marks(project, moved_art);
    return change;
}

void drop_unneeded(Project& project, std::size_t index) {
    const auto used = used_frames(project);
    const auto unneeded = [&](const SourceFrame& frame) {
        return frame.state != SourceFrame::State::present && !used.contains(frame.id) && !frame.worked_on();
    };
    const auto& frames = project.sources[index]->frames;
    if (std::any_of(frames.begin(), frames.end(), unneeded))
        std::erase_if(project.sources[index].edit().frames, unneeded);
}

void move_marks(Project& project, const std::map<std::string, ArtMove>& moves) {
    if (moves.empty()) return;
    const auto move = [&](ClipContent& clip) {
        for (ProjectStep& step : clip.steps)
            if (const auto found = moves.find(step.frame); found != moves.end()) move_marks(step, found->second);
    };
    const auto affected = [&](const ProjectStep& step) {
        return (has_placed_marks(step) || step.offset != Vec2{}) && moves.contains(step.frame);
    };
    for (auto& shared : project.clips) {
        if (std::none_of(shared->steps.begin(), shared->steps.end(), affected)) continue;
        ProjectClip& clip = shared.edit();
        move(clip);
        if (clip.origin && clip.origin->base) move(clip.origin->base->edit());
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
