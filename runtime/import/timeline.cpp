#include "runtime/import/timeline.hpp"
#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"
#include "runtime/import/naming.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace flipsheet {
namespace {

const Timeline::Key* key_at(const Timeline::Slice& slice, std::size_t frame) {
    const auto after = std::partition_point(slice.keys.begin(), slice.keys.end(),
                                            [&](const Timeline::Key& key) { return key.frame <= frame; });
    return after == slice.keys.begin() || after[-1].bounds.empty() ? nullptr : &after[-1];
}

Vec2 pivot_of(const Timeline::Key& key) { return Vec2{key.bounds.x, key.bounds.y} + key.pivot.value_or(Vec2{}); }

/// The slice named `pivot` or `origin`, else the first that has a pivot.
const Timeline::Slice* pivot_slice(const std::vector<Timeline::Slice>& slices) {
    const Timeline::Slice* first = nullptr;
    for (const Timeline::Slice& slice : slices) {
        if (std::none_of(slice.keys.begin(), slice.keys.end(), [](const auto& key) { return key.pivot.has_value(); }))
            continue;
        if (const std::string name = squeezed(slice.name); name == "pivot" || name == "origin") return &slice;
        if (!first) first = &slice;
    }
    return first;
}

/// A frame has one set of borders, so they can come from one slice only.
std::vector<std::optional<Rect>> centres_of(Timeline& timeline) {
    std::vector<std::optional<Rect>> centres(timeline.frames.size());
    const auto has_centre = [](const Timeline::Slice& slice) {
        return std::any_of(slice.keys.begin(), slice.keys.end(),
                           [](const auto& key) { return key.centre.has_value(); });
    };
    if (std::count_if(timeline.slices.begin(), timeline.slices.end(), has_centre) > 1) {
        timeline.leave_out("nine-slice borders of several slices; give each panel a sprite of its own");
        return centres;
    }
    const auto slice = std::find_if(timeline.slices.begin(), timeline.slices.end(), has_centre);
    for (std::size_t i = 0; i < centres.size() && slice != timeline.slices.end(); ++i)
        if (const Timeline::Key* key = key_at(*slice, i); key && key->centre)
            centres[i] =
                Rect{key->bounds.x + key->centre->x, key->bounds.y + key->centre->y, key->centre->w, key->centre->h};
    return centres;
}

/// Every step gets a copy of every slice, so a small file could fill the memory.
void check_size(const Timeline& timeline) {
    constexpr std::size_t overhead = 64;
    std::size_t slice_bytes = 0;
    for (const Timeline::Slice& slice : timeline.slices) slice_bytes += overhead + slice.name.size();
    std::size_t bytes = 0;
    std::size_t steps = 0;
    for (const Timeline::Tag& tag : timeline.tags) {
        limits::check_steps(steps += tag.frames.size());
        for (const std::size_t frame : tag.frames) {
            bytes += slice_bytes;
            for (const std::string_view text : timeline.frames[frame].texts) bytes += overhead + text.size();
            if (bytes > limits::text_bytes)
                throw Error("its slices and user data make boxes and events over the limit of 256 MB");
        }
    }
}

/// `sound=step.wav` is the event `sound` with the value `step.wav`.
void add_event(Step& step, std::string_view text) {
    const auto stripped = [](std::string_view part) {
        part.remove_prefix(std::min(part.find_first_not_of(" \t\r\n"), part.size()));
        return std::string(part.substr(0, part.find_last_not_of(" \t\r\n") + 1));
    };
    const std::size_t equals = text.find('=', 1);
    AuthoredEvent event{stripped(text.substr(0, equals)),
                        equals == std::string_view::npos ? "" : stripped(text.substr(equals + 1))};
    if (!event.name.empty()) step.events.push_back(std::move(event));
}

/// The commonest time, so that most steps follow the clip's own.
double usual_time(const Timeline& timeline, const Timeline::Tag& tag) {
    std::map<double, int> counts;
    for (const std::size_t frame : tag.frames) ++counts[timeline.frames[frame].milliseconds];
    return std::max_element(counts.begin(), counts.end(), [](auto& a, auto& b) { return a.second < b.second; })->first;
}

Clip clip_of(const Timeline& timeline, const Timeline::Tag& tag) {
    Clip clip;
    clip.direction = tag.direction;
    clip.repeat = tag.repeat;
    const double usual = clip.frame_time.amount = usual_time(timeline, tag);
    for (const std::size_t frame : tag.frames) {
        Step& step = clip.steps.emplace_back();
        step.frame = frame;
        const double time = timeline.frames[frame].milliseconds;
        step.hold = std::fmod(time, usual) == 0 && time / usual <= 1000 ? TimeSpec{time / usual, TimeSpec::Unit::times}
                                                                        : TimeSpec{time, TimeSpec::Unit::ms};
        for (const std::string_view text : timeline.frames[frame].texts) add_event(step, text);
        for (const Timeline::Slice& slice : timeline.slices) {
            const Timeline::Key* key = key_at(slice, frame);
            if (!key) continue;
            const Vec2 corner{key->bounds.x, key->bounds.y};
            const Vec2 size{key->bounds.w, key->bounds.h};
            step.boxes.push_back({slice.name, {corner.x, corner.y, size.x, size.y}});
            if (key->pivot) step.points.push_back({slice.name, pivot_of(*key)});
        }
    }
    add_event(clip.reversed() ? clip.steps.back() : clip.steps.front(), tag.text);
    return clip;
}

}  // namespace

void Timeline::leave_out(std::string_view kind) {
    if (std::find(left_out.begin(), left_out.end(), kind) == left_out.end()) left_out.emplace_back(kind);
}

void Timeline::tag_all(std::string name, int repeat) {
    Tag& tag = tags.emplace_back(Tag{std::move(name), std::vector<std::size_t>(frames.size()), {}, repeat, {}});
    std::iota(tag.frames.begin(), tag.frames.end(), 0);
}

void Timeline::remark_on_untagged(std::vector<std::string>& remarks) const {
    std::vector<bool> tagged(frames.size());
    for (const Tag& tag : tags)
        for (const std::size_t frame : tag.frames) tagged[frame] = true;
    if (const auto count = std::count(tagged.begin(), tagged.end(), false); count > 0)
        remarks.push_back("frames that are in no tag come as pictures only, without times, boxes or events: " +
                          std::to_string(count) + " of " + std::to_string(frames.size()));
}

TimelineClips clips_of(Timeline timeline) {
    check_size(timeline);
    for (Timeline::Slice& slice : timeline.slices) {
        if (slice.name.empty()) slice.name = "slice";
        std::stable_sort(slice.keys.begin(), slice.keys.end(), [](auto& a, auto& b) { return a.frame < b.frame; });
    }
    TimelineClips made;
    UniqueNames names;
    for (const Timeline::Tag& tag : timeline.tags) {
        if (tag.frames.empty()) {
            made.warnings.push_back(in_quotes(tag.name) + " makes no clip, since none of its frames is in the file");
            continue;
        }
        made.clips.push_back(clip_of(timeline, tag));
        made.clips.back().name = names.take(tag.name.empty() ? "tag" : tag.name);
    }
    made.centres = centres_of(timeline);
    made.pivots.resize(timeline.frames.size());
    if (const Timeline::Slice* slice = pivot_slice(timeline.slices))
        for (std::size_t i = 0; i < made.pivots.size(); ++i)
            if (const Timeline::Key* key = key_at(*slice, i); key && key->pivot) made.pivots[i] = pivot_of(*key);
    for (const std::string& kind : timeline.left_out) made.warnings.push_back("not carried over: " + kind);
    return made;
}

}  // namespace flipsheet
