#include "core/match/landmarks.hpp"
#include "core/match/match.hpp"
#include "core/match/relayout.hpp"
#include "core/slice/islands.hpp"
#include "core/sources/reading.hpp"

#include <algorithm>

namespace flipsheet::core {
namespace {

using Shift = std::pair<int, int>;

/// Frames that are not one island are only tried with the commonest shifts, which keeps the time linear.
constexpr std::size_t most_tried_drawn_shifts = 16;

SourceFrame shifted(const SourceFrame& frame, Shift shift, const ImagePtr& sheet) {
    SourceFrame moved = frame;
    moved.rect.x += shift.first;
    moved.rect.y += shift.second;
    moved.picture = cut_picture(sheet, moved.rect);
    moved.state = SourceFrame::State::present;
    moved.saved_traits.reset();
    return moved;
}

/// Whether it has the same pixels, or else the same outline.
bool shows_same(const SourceFrame& earlier, const SourceFrame& fresh) {
    if (earlier.picture.hash == fresh.picture.hash) return true;
    if (earlier.picture.art != fresh.picture.art) return false;
    const auto traits = traits_of(earlier);
    return traits && traits->outline == traits_of(fresh.picture).outline;
}

/// Drawn rectangles as islands would be cut, so that the two compare.
std::vector<SourceFrame> as_islands(const std::vector<const SourceFrame*>& frames) {
    std::vector<SourceFrame> tight;
    for (const SourceFrame* frame : frames) {
        SourceFrame& island = tight.emplace_back(*frame);
        island.state = SourceFrame::State::present;
        island.rect = art_on_sheet(*frame);
    }
    return tight;
}

}  // namespace

std::vector<SourceFrame> follow_drawn_frames(const Source& earlier, const ImagePtr& fresh) {
    const std::vector<const SourceFrame*> before = frames_on(earlier);
    const std::vector<SourceFrame> tight = as_islands(before);
    const std::vector<SourceFrame> islands = frames_of(fresh, find_islands(*fresh));
    const Drawings drawings = recognise(tight, islands);
    ClipFrames each_its_own;
    for (std::size_t i = 0; i < tight.size(); ++i) each_its_own.push_back({i});
    const Matches matches = match_pictures(tight, islands, drawings, each_its_own);

    std::vector<std::optional<SourceFrame>> placed(before.size());
    std::map<Shift, std::size_t> votes;
    for (std::size_t i = 0; i < before.size(); ++i) {
        std::vector<Shift> tries{{0, 0}};
        if (matches[i] >= 0) {
            const Rect island = islands[static_cast<std::size_t>(matches[i])].rect;
            const Shift shift{island.x - tight[i].rect.x, island.y - tight[i].rect.y};
            const bool stayed = cut_picture(fresh, before[i]->rect).art == before[i]->picture.art;
            tries.insert(stayed ? tries.end() : tries.begin(), shift);
        }
        for (const Shift& shift : tries) {
            if (SourceFrame frame = shifted(*before[i], shift, fresh); !placed[i] && shows_same(*before[i], frame)) {
                votes[shift] += frame.picture.blank() ? 0 : 1;
                placed[i] = std::move(frame);
            }
        }
    }
    std::erase_if(votes, [](const auto& vote) { return vote.second == 0; });
    // With no landmark left, only a sheet of the same size can have been redrawn in place.
    if (votes.empty() && (earlier.size == Size{} || earlier.size == fresh->size())) votes[{0, 0}] = 1;
    std::vector<Shift> shifts;
    shifts.reserve(votes.size());
    for (const auto& vote : votes) shifts.push_back(vote.first);
    std::stable_sort(shifts.begin(), shifts.end(), [&](Shift a, Shift b) { return votes[a] > votes[b]; });
    shifts.resize(std::min(shifts.size(), most_tried_drawn_shifts));

    // A frame that is not one island may have moved as another did. One that is not found at all was redrawn, and can
    // only be placed when all the others have moved alike.
    std::vector<SourceFrame> frames;
    for (std::size_t i = 0; i < before.size(); ++i) {
        for (auto shift = shifts.begin(); shift != shifts.end() && !placed[i]; ++shift)
            if (SourceFrame frame = shifted(*before[i], *shift, fresh);
                shifts.size() == 1 || shows_same(*before[i], frame))
                placed[i] = std::move(frame);
        if (const auto& frame = placed[i])
            frames.push_back({.cell = frame->cell,
                              .rect = frame->rect,
                              .picture = frame->picture,
                              .source_pivot = frame->source_pivot});
    }
    return frames;
}

}  // namespace flipsheet::core
