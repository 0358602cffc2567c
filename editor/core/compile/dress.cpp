#include "core/compile/dress.hpp"

#include "core/base/names.hpp"
#include "core/base/parallel.hpp"
#include "core/project/marks.hpp"

#include <algorithm>
#include <cmath>

namespace flipsheet::core {
namespace {

Pixel laid_over(Pixel top, Pixel below) {
    const int upper = channel(top, 3) * 255;
    const int lower = channel(below, 3) * (255 - channel(top, 3));
    if (upper == 0 || lower == 0) return upper == 0 ? below : top;
    const auto mixed = [&](int i) {
        return static_cast<unsigned>((channel(top, i) * upper + channel(below, i) * lower + (upper + lower) / 2) /
                                     (upper + lower));
    };
    return rgba(mixed(0), mixed(1), mixed(2), static_cast<unsigned>((upper + lower + 127) / 255));
}

/// A frame that shares the body's pivot, in the pixels of the body's frame.
Rect beside_body(const Frame& body, const Frame& layer) {
    const Vec2 corner = body.pivot - layer.pivot;
    return {static_cast<int>(std::lround(corner.x)), static_cast<int>(std::lround(corner.y)), layer.size.w,
            layer.size.h};
}

/// For each frame, whether it is a look's.
std::vector<bool> frames_of_looks(const AtlasData& data) {
    std::vector<bool> of_looks(data.frames.size());
    for (const OutfitSlot& slot : data.slots)
        for (const Look& look : slot.looks)
            for (const std::uint32_t frame : look.frames)
                if (frame != Look::no_frame) of_looks[frame] = true;
    return of_looks;
}

/// A frame to make: what it is drawn from, and what it covers of the body's.
struct Flat {
    std::size_t body = 0;
    std::vector<std::size_t> layers;
    Rect canvas;
};

Picture drawn_flat(const Compiled& compiled, const Flat& flat) {
    const Size size{flat.canvas.w, flat.canvas.h};
    if (flat.layers.size() == 1) return untrimmed(compiled.pictures[flat.body], -flat.canvas.x, -flat.canvas.y, size);
    Image image{size};
    for (const std::size_t layer : flat.layers) {
        const Picture& picture = compiled.pictures[layer];
        const Rect place = beside_body(compiled.data.frames[flat.body], compiled.data.frames[layer]);
        for (int y = 0; y < picture.art.h && picture.image; ++y) {
            const Pixel* from = picture.image->row(picture.place.y + y) + picture.place.x;
            Pixel* to =
                image.row(place.y - flat.canvas.y + picture.art.y + y) + place.x - flat.canvas.x + picture.art.x;
            std::transform(from, from + picture.art.w, to, to, laid_over);
        }
    }
    return whole_picture(std::move(image));
}

/// One for each of the body's frames, and one more for each other order in which steps draw it. Points the steps at
/// them.
std::vector<Flat> plan_flats(AtlasData& data) {
    const std::vector<bool> of_looks = frames_of_looks(data);
    std::vector<Flat> flats;
    std::map<std::vector<std::size_t>, std::size_t> places;
    const auto place_of = [&](const Step& step) {
        Flat flat{step.frame, dressed_frames(data.slots, step)};
        const auto [entry, added] = places.emplace(flat.layers, flats.size());
        if (!added) return entry->second;
        for (const std::size_t layer : flat.layers)
            flat.canvas = united(flat.canvas, beside_body(data.frames[step.frame], data.frames[layer]));
        flats.push_back(std::move(flat));
        return entry->second;
    };
    for (std::size_t i = 0; i < data.frames.size(); ++i)
        if (!of_looks[i]) place_of({{}, i});
    for (Clip& clip : data.clips) {
        std::map<std::pair<int, int>, Rect> shared;
        const auto canvas_for = [&](const Flat& flat) -> Rect& {
            return shared[{data.frames[flat.body].size.w, data.frames[flat.body].size.h}];
        };
        for (Step& step : clip.steps) {
            step.frame = place_of(step);
            step.behind.clear();
            canvas_for(flats[step.frame]) = united(canvas_for(flats[step.frame]), flats[step.frame].canvas);
        }
        for (const Step& step : clip.steps) flats[step.frame].canvas = canvas_for(flats[step.frame]);
    }
    return flats;
}

}  // namespace

std::vector<std::size_t> dressed_frames(std::span<const OutfitSlot> slots, const Step& step) {
    std::vector<std::size_t> frames;
    for (const bool behind : {true, false}) {
        if (!behind) frames.push_back(step.frame);
        for (const OutfitSlot& slot : slots) {
            const std::uint32_t frame = slot.looks.empty() ? Look::no_frame : slot.looks[0].frame_for(step.frame);
            if (frame != Look::no_frame && slot.is_behind(step) == behind) frames.push_back(frame);
        }
    }
    return frames;
}

Compiled flattened(Compiled compiled) {
    const std::vector<Flat> flats = plan_flats(compiled.data);
    std::vector<Picture> pictures(flats.size());
    parallel_for(flats.size(), [&](std::size_t i) { pictures[i] = drawn_flat(compiled, flats[i]); });
    std::vector<Frame> frames;
    std::vector<std::string> ids;
    UniqueNames names;
    for (std::size_t i = 0; i < flats.size(); ++i) {
        const Picture& picture = pictures[i];
        const ArtMove move{{-flats[i].canvas.x, -flats[i].canvas.y}};
        Frame& frame = frames.emplace_back(compiled.data.frames[flats[i].body]);
        frame.name = names.take(frame.name);
        frame.rect = {0, 0, picture.art.w, picture.art.h};
        frame.trim = {picture.art.x, picture.art.y};
        frame.borders = moved_borders(frame.borders, move, frame.size, picture.size);
        frame.size = picture.size;
        frame.pivot = move.of(frame.pivot);
        ids.push_back(compiled.ids[flats[i].body]);
    }
    for (Clip& clip : compiled.data.clips)
        for (Step& step : clip.steps) move_marks(step, {{-flats[step.frame].canvas.x, -flats[step.frame].canvas.y}});
    compiled.data.frames = std::move(frames);
    compiled.data.slots.clear();
    compiled.pictures = std::move(pictures);
    compiled.ids = std::move(ids);
    return compiled;
}

Project wearing_only(Project project, const Wearing& wearing) {
    for (ProjectSlot& slot : project.slots)
        std::erase_if(slot.looks, [&, worn = wearing.find(slot.name)](const ProjectLook& look) {
            return worn == wearing.end() || worn->second != look.name;
        });
    std::erase_if(project.slots, [](const ProjectSlot& slot) { return slot.looks.empty(); });
    project.output.flatten = true;
    return project;
}

}  // namespace flipsheet::core
