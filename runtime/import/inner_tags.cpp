// Aseprite plays a tag that lies inside another with its own repeat and direction. A clip has only one of each, so the
// outer tag's frames are spelt out. Tags of the very same frames are not inside each other, and a pass backwards
// turns the tags inside it round.
#include "runtime/base/limits.hpp"
#include "runtime/import/timeline.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace flipsheet {
namespace {

using Frames = std::vector<std::size_t>;
/// The first frame and the last.
using FrameRange = std::pair<std::size_t, std::size_t>;

Playback playback_of(const Timeline::Tag& tag) { return {{}, tag.direction, tag.repeat}; }

bool is_unbroken(const Frames& frames) {
    return !frames.empty() && frames.back() - frames.front() + 1 == frames.size();
}

class TagSpeller {
public:
    explicit TagSpeller(const std::vector<Timeline::Tag>& tags) {
        for (const Timeline::Tag& tag : tags) {
            room_ -= std::min(room_, tag.frames.size());
            if (is_unbroken(tag.frames) && (tag.repeat > 1 || tag.direction != Direction::forward))
                special_.emplace(FrameRange{tag.frames.front(), tag.frames.back()}, playback_of(tag));
        }
    }

    /// False when that would be over the limits, and then the tag is left as it is.
    bool spell_out(Timeline::Tag& tag) {
        if (!is_unbroken(tag.frames)) return true;
        const FrameRange range{tag.frames.front(), tag.frames.back()};
        if (inside(range, false).empty()) return true;
        room_ += tag.frames.size();
        const Playback outer = playback_of(tag);
        Frames first;
        Frames back;
        bool fits = add_pass(first, range, outer.reversed(), 0) &&
                    (!outer.pingpong() || add_pass(back, range, !outer.reversed(), 0));
        if (fits && outer.pingpong() && !std::equal(first.begin(), first.end(), back.rbegin(), back.rend())) {
            // The way back is not the way there in reverse, so every pass is spelt out.
            first.clear();
            fits = add_passes(first, range, outer, false, 0);
            if (fits && outer.repeat == 0 && first.front() == first.back()) first.pop_back();
            if (fits) std::tie(tag.direction, tag.repeat) = std::pair{Direction::forward, std::min(outer.repeat, 1)};
        } else if (outer.reversed()) {
            std::reverse(first.begin(), first.end());
        }
        if (fits) tag.frames = std::move(first);
        // After one failure no more are tried, since each try may take as long as the limit allows.
        room_ = fits ? room_ - tag.frames.size() : 0;
        return fits;
    }

private:
    /// The outermost special tags within a range, in the order that a pass meets them. They may overlap.
    std::vector<FrameRange> inside(FrameRange range, bool backwards) const {
        std::vector<FrameRange> outermost;
        for (auto at = special_.lower_bound({range.first, 0}); at != special_.end() && at->first.first <= range.second;
             ++at) {
            const FrameRange inner = at->first;
            if (inner == range || inner.second > range.second) continue;
            if (!outermost.empty() && outermost.back().first == inner.first) outermost.pop_back();
            if (outermost.empty() || outermost.back().second < inner.second) outermost.push_back(inner);
        }
        if (backwards) std::reverse(outermost.begin(), outermost.end());
        return outermost;
    }

    bool add_pass(Frames& frames, FrameRange range, bool backwards, std::size_t depth) const {
        if (depth > limits::nesting) return false;
        // Counted from the end at which the pass starts.
        const auto along = [&](std::size_t frame) { return backwards ? range.second - frame : frame - range.first; };
        std::size_t next = 0;
        const auto add_up_to = [&](std::size_t end) {
            for (; next < end; ++next) frames.push_back(backwards ? range.second - next : range.first + next);
        };
        for (const FrameRange& inner : inside(range, backwards)) {
            add_up_to(std::min(along(inner.first), along(inner.second)));
            if (!add_passes(frames, inner, special_.at(inner), backwards, depth + 1)) return false;
            next = std::max(along(inner.first), along(inner.second)) + 1;
        }
        add_up_to(range.second - range.first + 1);
        return frames.size() <= room_;
    }

    /// An endless tag plays once, or there and back.
    bool add_passes(Frames& frames, FrameRange range, const Playback& how, bool backwards, std::size_t depth) const {
        const int passes = how.repeat > 0 ? how.repeat : how.pingpong() ? 2 : 1;
        for (int pass = 0; pass < passes; ++pass) {
            const bool turned = how.pingpong() && pass % 2 == 1;
            const std::size_t start = frames.size();
            if (!add_pass(frames, range, (backwards != how.reversed()) != turned, depth)) return false;
            if (how.pingpong() && pass > 0 && range.first != range.second && frames[start] == frames[start - 1])
                frames.erase(frames.begin() + static_cast<std::ptrdiff_t>(start));
        }
        return true;
    }

    std::map<FrameRange, Playback> special_;  ///< Those that are not played straight through once.
    std::size_t room_ = limits::steps;
};

}  // namespace

void Timeline::play_inner_tags() {
    TagSpeller speller{tags};
    for (Tag& tag : tags)
        if (!speller.spell_out(tag))
            leave_out("the repeats of tags inside other tags, which would be over the limit of 200,000 steps");
}

}  // namespace flipsheet
