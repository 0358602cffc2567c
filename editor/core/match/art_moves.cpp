#include "core/match/art_moves.hpp"

#include "core/match/scaling.hpp"

#include <algorithm>

namespace flipsheet::core {
namespace {

/// The commonest of some distances.
class Tally {
public:
    void add(Vec2 distance) { ++counts_[{distance.x, distance.y}]; }
    std::optional<Vec2> commonest() const {
        const auto fewer = [](const auto& a, const auto& b) { return a.second < b.second; };
        const auto most = std::max_element(counts_.begin(), counts_.end(), fewer);
        return most == counts_.end() ? std::nullopt : std::optional{Vec2{most->first.first, most->first.second}};
    }

private:
    std::map<std::pair<float, float>, int> counts_;
};

Vec2 corner_of(Rect rect) { return {rect.x, rect.y}; }

/// For a sheet that was scaled, then shifted.
ArtMove move_with_sheet(const SourceFrame& from, const SourceFrame& to, Vec2 scale, Vec2 shift = {}) {
    const Vec2 corner = corner_of(from.rect);
    return {Vec2{corner.x * scale.x, corner.y * scale.y} + shift - corner_of(to.rect), scale};
}

/// From this pair alone.
std::optional<ArtMove> move_of(const Picture& from, const Picture& to, bool same_art) {
    if (from.size == to.size) return ArtMove{};
    if (const auto scale = frame_scale(from, to)) return ArtMove{.scale = *scale};
    if (!same_art || to.blank() || from.art.w != to.art.w || from.art.h != to.art.h) return {};
    return ArtMove{corner_of(to.art) - corner_of(from.art)};
}

}  // namespace

std::vector<std::optional<ArtMove>> art_moves(const Source& earlier, const Source& fresh, const Matches& matches,
                                              bool same_art, std::optional<Vec2> scale) {
    const bool same_sheet = same_art && earlier.original && earlier.original == fresh.original && !earlier.offer;
    const bool sheet = fresh.is_sheet();
    const bool free_form = sheet && fresh.slicing.kind != Slicing::Kind::grid;
    const auto each_pair = [&](const auto& visit) {
        for (std::size_t i = 0; i < matches.size(); ++i)
            if (matches[i] >= 0) visit(i, earlier.frames[i], fresh.frames[static_cast<std::size_t>(matches[i])]);
    };
    std::vector<std::optional<ArtMove>> moves(matches.size());
    Tally in_frames;
    Tally on_sheet;
    std::optional<Vec2> frames_scale;
    each_pair([&](std::size_t i, const SourceFrame& from, const SourceFrame& to) {
        std::optional<ArtMove>& move = moves[i];
        if (scale || (same_sheet && from.state == SourceFrame::State::present)) {
            move = move_with_sheet(from, to, scale.value_or(Vec2{1, 1}));
            return;
        }
        move = move_of(from.picture, to.picture, same_art);
        if (move && move->scales() && free_form) move.reset();  // An island that is drawn larger is not scaled.
        if (!move) return;
        if (move->scales()) frames_scale = move->scale;
        if (from.picture.size != to.picture.size && !move->scales()) in_frames.add(move->shift);
        on_sheet.add(corner_of(to.rect) + move->shift - corner_of(from.rect));
    });
    // A frame that was also redrawn moves as most of the others did.
    const auto usual = in_frames.commonest();
    const Vec2 sheet_shift = on_sheet.commonest().value_or(Vec2{});
    each_pair([&](std::size_t i, const SourceFrame& from, const SourceFrame& to) {
        if (moves[i]) return;
        if (free_form) {
            const Rect shifted{from.rect.x + static_cast<int>(sheet_shift.x),
                               from.rect.y + static_cast<int>(sheet_shift.y), from.rect.w, from.rect.h};
            moves[i] = shifted.overlaps(to.rect) ? move_with_sheet(from, to, {1, 1}, sheet_shift) : ArtMove{};
        } else if (usual) {
            moves[i] = ArtMove{*usual};
        } else if (frames_scale) {
            moves[i] = ArtMove{.scale = *frames_scale};
        }
    });
    return moves;
}

}  // namespace flipsheet::core
