#include "core/match/landmarks.hpp"

#include "core/base/parallel.hpp"
#include "core/project/lookup.hpp"

#include <algorithm>

namespace flipsheet::core {
namespace {

/// One picture is seldom at more places than this in its cells, and the limit keeps the time linear.
constexpr int most_places = 16;

/// How many pixels of art on a line have art beside them, a step away.
int joins_along(const Image& sheet, Rect line, int dx, int dy) {
    line = intersection(intersection(line, sheet.bounds()), {-dx, -dy, sheet.width(), sheet.height()});
    int count = 0;
    for (int y = line.y; y < line.bottom(); ++y)
        for (int x = line.x; x < line.right(); ++x) count += sheet.row(y)[x] != 0 && sheet.row(y + dy)[x + dx] != 0;
    return count;
}

ArtKeys art_keys(const SourceFrame& frame) {
    if (frame.picture.blank()) return {};
    const auto traits = traits_of(frame);
    const auto tagged = [](std::uint64_t tag, std::uint64_t value) { return tag << 32 | value; };
    return {frame.picture.hash, traits ? tagged(1, traits->lines) : 0, traits ? tagged(2, traits->outline) : 0,
            tagged(3, static_cast<std::uint64_t>(frame.picture.art.w) << 16 | frame.picture.art.h)};
}

}  // namespace

std::vector<const SourceFrame*> frames_on(const Source& sheet) {
    // Lost frames come last. While a grid is on offer all are lost, and still have their old places.
    std::vector<const SourceFrame*> frames;
    for (const SourceFrame& frame : sheet.frames) {
        if (frame.state != sheet.frames[0].state) break;
        frames.push_back(&frame);
    }
    return frames;
}

Rect art_on_sheet(const SourceFrame& frame) {
    const Rect art = frame.picture.art;
    return art.empty() ? frame.rect : Rect{frame.rect.x + art.x, frame.rect.y + art.y, art.w, art.h};
}

Landmarks::Landmarks(const Source& earlier) {
    Size at_start;
    Size at_end;
    for (const SourceFrame* frame : frames_on(earlier)) {
        const Rect art = frame->picture.art;
        if (art.empty()) continue;
        for (const std::uint64_t key : frames_.emplace_back(art_keys(*frame), art).first)
            if (key != 0) ++places_[key][{art.x, art.y}];
        if (art.x == 0) at_start.w = std::max(at_start.w, art.h);
        if (art.y == 0) at_start.h = std::max(at_start.h, art.w);
        if (art.right() == frame->picture.size.w) at_end.w = std::max(at_end.w, art.h);
        if (art.bottom() == frame->picture.size.h) at_end.h = std::max(at_end.h, art.w);
    }
    // On a grid, art can only have run on from one cell's end into another's start. Drawn frames hug their art, so
    // their bounds say nothing.
    if (earlier.slicing.kind == Slicing::Kind::grid)
        joins_ = {std::min(at_start.w, at_end.w), std::min(at_start.h, at_end.h)};
}

bool Landmarks::knows(const SourceFrame& frame) const {
    const ArtKeys keys = art_keys(frame);
    return std::any_of(keys.begin(), keys.end(), [&](std::uint64_t key) { return places_.contains(key); });
}

bool Landmarks::is_severed(const SourceFrame& frame) const {
    const Image& sheet = *frame.picture.image;
    const auto [x, y, w, h] = frame.rect;
    return std::max(joins_along(sheet, {x, y, 1, h}, -1, 0), joins_along(sheet, {x + w - 1, y, 1, h}, 1, 0)) >
               joins_.w ||
           std::max(joins_along(sheet, {x, y, w, 1}, 0, -1), joins_along(sheet, {x, y + h - 1, w, 1}, 0, 1)) > joins_.h;
}

Fit Landmarks::fit_of(const std::vector<SourceFrame>& frames) const {
    std::vector<ArtKeys> keys(frames.size());
    parallel_for(frames.size(), [&](std::size_t i) { keys[i] = art_keys(frames[i]); });
    Fit fit;
    Places now;
    std::unordered_map<std::uint64_t, std::size_t> unclaimed;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        if (frames[i].picture.blank()) continue;
        ++fit.art;
        for (const std::uint64_t key : keys[i]) {
            ++now[key][{frames[i].picture.art.x, frames[i].picture.art.y}];
            ++unclaimed[key];
        }
        const auto was_whole = [&](std::uint64_t key) { return places_.contains(key); };
        if (std::none_of(keys[i].begin(), keys[i].begin() + by_bounds, was_whole) && is_severed(frames[i]))
            fit.severed.push_back(i);
    }
    now.erase(0);

    Places sought;  // The earlier frames, each under the strictest of its keys that is found.
    for (const auto& [wanted, art] : frames_) {
        const auto strictest = std::find_if(wanted.begin(), wanted.end(), [&](auto key) { return now.contains(key); });
        if (strictest == wanted.end()) continue;
        ++sought[*strictest][{art.x, art.y}];
        // Each fresh frame answers for one earlier frame only.
        const auto claimed = std::find_if(strictest, wanted.begin() + by_bounds,
                                          [&](auto key) { return key != 0 && unclaimed[key] > 0; });
        if (claimed >= wanted.begin() + by_bounds) continue;
        --unclaimed[*claimed];
        fit.evidence += static_cast<std::size_t>(wanted.begin() + by_bounds - claimed);
        ++fit.found;
    }
    std::map<std::pair<int, int>, std::size_t> moves;
    for (const auto& [key, places] : sought) {
        for (const auto& [was, count] : places) {
            if (const auto same = now[key].find(was); same != now[key].end())
                fit.unmoved += std::min(count, same->second);
            int left = most_places;
            for (auto is = now[key].begin(); is != now[key].end() && left-- > 0; ++is)
                moves[{is->first.first - was.first, is->first.second - was.second}] += std::min(count, is->second);
        }
    }
    fit.steady = fit.unmoved;
    for (const auto& [move, count] : moves) fit.steady = std::max(fit.steady, count);
    return fit;
}

}  // namespace flipsheet::core
