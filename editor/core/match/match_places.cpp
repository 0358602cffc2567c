#include "core/match/match.hpp"

#include "core/match/landmarks.hpp"
#include "core/match/scaling.hpp"

#include <algorithm>
#include <unordered_map>

namespace flipsheet::core {
namespace {

std::string place_of(const SourceFrame& frame) {
    return frame.key.empty() ? std::to_string(frame.cell.column) + "," + std::to_string(frame.cell.row) : frame.key;
}

/// Finds the frames near a rectangle without looking at all of them.
class FramesByArea {
public:
    explicit FramesByArea(const std::vector<SourceFrame>& frames) {
        for (std::size_t i = 0; i < frames.size(); ++i)
            each_tile(art_on_sheet(frames[i]), [&](int tile) { tiles_[tile].push_back(i); });
    }
    template <class Visit>
    void near(Rect rect, const Visit& visit) {
        each_tile(rect, [&](int tile) {
            for (const std::size_t i : tiles_[tile]) visit(i);
        });
    }

private:
    template <class Visit>
    static void each_tile(Rect rect, const Visit& visit) {
        constexpr int side = 64;
        for (int y = rect.y / side; y <= rect.bottom() / side; ++y)
            for (int x = rect.x / side; x <= rect.right() / side; ++x) visit(y * 4096 + x);
    }
    std::unordered_map<int, std::vector<std::size_t>> tiles_;
};

}  // namespace

Matches match_places(const std::vector<SourceFrame>& earlier, const std::vector<SourceFrame>& fresh) {
    std::unordered_map<std::string, int> places;
    for (std::size_t i = 0; i < fresh.size(); ++i) places.emplace(place_of(fresh[i]), static_cast<int>(i));
    Matches matches;
    for (const SourceFrame& frame : earlier) {
        const auto found = places.find(place_of(frame));
        matches.push_back(found == places.end() ? match_gone : found->second);
    }
    return matches;
}

Matches match_overlap(const std::vector<SourceFrame>& earlier, const std::vector<SourceFrame>& fresh) {
    struct Pair {
        double likeness;
        std::size_t from;
        std::size_t to;
    };
    std::vector<Pair> pairs;
    FramesByArea index{fresh};
    for (std::size_t from = 0; from < earlier.size(); ++from) {
        const SourceFrame& frame = earlier[from];
        const Rect art = art_on_sheet(frame);
        index.near(art, [&](std::size_t to) {
            const Picture& picture = fresh[to].picture;
            const Rect other = art_on_sheet(fresh[to]);
            const bool same = picture.hash == frame.picture.hash;
            // A lost frame's rectangle may be from an older sheet, so only its very picture brings it back.
            if (picture.blank() != frame.picture.blank() || (frame.state != SourceFrame::State::present && !same))
                return;
            const double likeness =
                static_cast<double>(area(intersection(art, other))) / static_cast<double>(area(united(art, other)));
            if (likeness > 0.5 || (frame.rect == fresh[to].rect && likeness > 0))
                pairs.push_back({likeness + (same ? 1 : 0), from, to});
        });
    }
    std::stable_sort(pairs.begin(), pairs.end(), [](const Pair& a, const Pair& b) { return a.likeness > b.likeness; });
    Matches matches(earlier.size(), match_unclear);
    std::vector<bool> taken(fresh.size());
    for (const Pair& pair : pairs) {
        if (matches[pair.from] >= 0 || taken[pair.to]) continue;
        matches[pair.from] = static_cast<int>(pair.to);
        taken[pair.to] = true;
    }
    return matches;
}

Matches match_scaled(const Source& earlier, const Source& fresh, Vec2 scale) {
    // By whole frames, since a smooth filter spreads art, even into a blank cell.
    const auto whole = [](Rect rect) { return SourceFrame{.rect = rect}; };
    std::vector<SourceFrame> from;
    std::vector<SourceFrame> to;
    for (const SourceFrame* frame : frames_on(earlier)) from.push_back(whole(scaled_rect(frame->rect, scale)));
    to.reserve(fresh.frames.size());
    for (const SourceFrame& frame : fresh.frames) to.push_back(whole(frame.rect));
    Matches matches = match_overlap(from, to);
    // Something else may have been changed in the same save.
    for (std::size_t i = 0; i < matches.size(); ++i)
        if (matches[i] >= 0 && !earlier.frames[i].picture.blank() &&
            !has_scaled_art(earlier.frames[i], *fresh.image, scale))
            matches[i] = match_unclear;
    matches.resize(earlier.frames.size(), match_gone);
    return matches;
}

}  // namespace flipsheet::core
