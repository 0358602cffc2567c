#include "core/sources/reading.hpp"

#include "core/base/names.hpp"
#include "core/base/parallel.hpp"
#include "core/formats/formats.hpp"
#include "core/image/animation.hpp"
#include "core/slice/own_pixels.hpp"
#include "core/slice/regions.hpp"
#include "core/sources/inputs.hpp"
#include "core/sources/runs.hpp"
#include "core/sources/scan.hpp"
#include "core/sources/unsliced.hpp"

#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace flipsheet::core {
namespace {

std::string flattened_warning(const std::string& file) {
    return file + " is an animation, and only one picture of it is used; add it as a source of its own to play it";
}

/// The files that are a folder's frames, as far as their names tell.
std::vector<std::string> frame_files(Reading& reading, const std::unordered_set<std::string_view>& known,
                                     const std::vector<const Source*>& others) {
    const Source& source = reading.source;
    if (!is_folder(source.path)) throw Error(source.path, "there is no such folder");
    if (source.role) {
        // A run goes on without a file that has gone. When all have, reading the first says so.
        std::vector<std::string> there = source.files;
        std::erase_if(there, [&](const std::string& name) { return !path_exists(source.path / from_utf8(name)); });
        return there.empty() ? source.files : there;
    }
    std::set<std::string> own_sources;
    for (const Source* other : others)
        if (!other->is_folder()) own_sources.insert(to_utf8(other->path.lexically_relative(source.path)));
    std::vector<std::string> names = source.files;
    if (names.empty()) {
        FolderScan scan{source.path};
        reading.notes.add(scan.left_out(own_sources));
        names = std::move(scan.images);
    }
    std::erase_if(names, [&](const std::string& name) {
        if (own_sources.contains(name)) return true;
        if (known.empty() || known.contains(name) || !named_as_sheet(source.path / from_utf8(name))) return false;
        reading.notes.warnings.push_back(name + " is a sheet, and is left out until it is added to the project");
        return true;
    });
    return names;
}

void read_images(Reading& reading, const Source& earlier, const std::vector<const Source*>& others,
                 PixelBudget& budget) {
    Source& source = reading.source;
    std::unordered_set<std::string_view> known;
    for (const SourceFrame& frame : earlier.frames) known.insert(frame.key);
    std::vector<std::string> names = frame_files(reading, known, others);
    source.files_read.resize(names.size());
    std::vector<std::string> files(names.size());
    parallel_for(names.size(), [&](std::size_t i) {
        const fs::path& path = source.files_read[i] = source.path / from_utf8(names[i]);
        files[i] = read_binary_file(path);
        in_file(path, [&] { budget.spend(area(probe_art(files[i]))); });
    });
    std::vector<std::size_t> used;
    for (std::size_t i = 0; i < names.size(); ++i) {
        // One that is already a frame of the project stays one.
        const bool animated = is_animation(files[i]);
        if (!animated || known.contains(names[i])) used.push_back(i);
        if (animated)
            reading.notes.warnings.push_back(
                name_of(source.path) + ": " +
                (known.contains(names[i]) ? flattened_warning : left_out_animation)(names[i]));
    }
    if (used.empty()) throw Error(source.path, "this folder holds no PNG, JPEG, BMP, TGA, GIF, WebP or PSD image");

    source.frames.resize(used.size());
    parallel_for(used.size(), [&](std::size_t frame) {
        const std::size_t i = used[frame];
        Image image = in_file(source.files_read[i], [&] { return decode_art(std::exchange(files[i], {})); });
        if (source.slicing.key) image = without_colour(image, *source.slicing.key, source.slicing.tolerance);
        source.frames[frame].key = std::move(names[i]);
        source.frames[frame].picture = whole_picture(std::move(image));
    });
    place_in_runs(source);
    if (!source.role) warn_of_unsliced_sheets(source, reading.notes);
}

void read_sheet(Reading& reading) {
    Source& sheet = reading.source;
    const std::string file = read_binary_file(sheet.path);
    sheet.original = share(in_file(sheet.path, [&] { return decode_art(file); }));
    sheet.image = keyed(sheet.original, sheet.slicing);
    sheet.files_read = {sheet.path};
    if (is_animation(file)) reading.notes.warnings.push_back(flattened_warning(name_of(sheet.path)));
}

/// Until the artist has chosen a rule for pivots, or given one to a frame of the clip.
void warn_of_unaligned(const Source& earlier, Imported& found) {
    if (found.unaligned.empty() || earlier.slicing.pivot.kind != PivotRule::Kind::automatic) return;
    std::unordered_set<std::string_view> placed;
    for (const SourceFrame& frame : earlier.frames)
        if (frame.pivot) placed.insert(frame.key);
    std::vector<std::string> clips;
    for (const auto& [clip, keys] : found.unaligned)
        if (std::none_of(keys.begin(), keys.end(), [&](const std::string& key) { return placed.contains(key); }))
            clips.push_back(in_quotes(clip));
    if (!clips.empty())
        found.notes.warnings.push_back(
            "the frames of " + listed(clips, "and", 3) +
            " differ in size and have no pivots, so they meet at their bottom centres; "
            "choose a pivot: top-left as in PixiJS and Flixel, center as in Phaser, or bottom");
}

void read_imported(Reading& reading, const Source& earlier, PixelBudget& budget) {
    Source& source = reading.source;
    const Reader* reader = is_image_file(source.path) ? &animation_reader() : reader_for(source.path);
    if (!reader) throw Error(source.path, "Flipsheet does not read this kind of file");
    Imported found = in_file(source.path, [&] { return reader->read(source); });
    if (found.frames.empty()) throw Error(source.path, "it holds no frames");
    warn_of_unaligned(earlier, found);
    UniqueNames keys;
    for (ImportedFrame& imported : found.frames) {
        SourceFrame& frame = source.frames.emplace_back();
        frame.key = keys.take(imported.key);
        frame.cell = {static_cast<int>(source.frames.size()) - 1, 0};
        frame.picture = std::move(imported.picture);
        frame.source_pivot = imported.pivot;
        frame.source_borders = imported.borders;
        if (source.slicing.key && !frame.picture.blank())
            frame.picture =
                whole_picture(without_colour(render(frame.picture), *source.slicing.key, source.slicing.tolerance));
        in_file(source.path, [&] { budget.spend(area(frame.picture.art)); });
    }
    source.files_read = std::move(found.files_read);
    source.files_read.insert(source.files_read.begin(), source.path);
    source.layers_read = std::move(found.layers);
    reading.clips = std::move(found.clips);
    reading.packing = found.packing;
    reading.notes = std::move(found.notes);
    for (auto* lines : {&reading.notes.warnings, &reading.notes.remarks})
        for (Note& line : *lines) line.text.insert(0, name_of(source.path) + ": ");
}

}  // namespace

PixelBudget::PixelBudget(const std::vector<const Source*>& sources) {
    for (const Source* source : sources) {
        if (!source->is_sheet()) continue;
        const auto size =
            attempt([&] { return source->image ? source->image->size() : probe_art(read_binary_file(source->path)); });
        if (size) in_file(source->path, [&] { spend(area(*size)); });
    }
}

void PixelBudget::spend(std::int64_t pixels) {
    if ((spent_ += pixels) > limits::project_pixels)
        throw Error("the project's images are over the limit of 2^31 decoded pixels");
}

bool PixelBudget::is_spent() const { return spent_ > limits::project_pixels; }

Reading read_source(const Source& source, const std::vector<const Source*>& others, PixelBudget& budget) {
    Reading reading{source};
    Source& fresh = reading.source;
    fresh.frames.clear();
    fresh.problem.clear();
    fresh.offer.reset();
    fresh.read_at = std::chrono::steady_clock::now();
    if (source.is_sheet()) {
        read_sheet(reading);
        fresh.size = fresh.image->size();
    } else if (source.is_folder()) {
        read_images(reading, source, others, budget);
    } else {
        read_imported(reading, source, budget);
    }
    fresh.warnings = reading.notes.warnings;
    return reading;
}

std::vector<const Source*> sources_of(const Project& project) {
    std::vector<const Source*> sources;
    sources.reserve(project.sources.size());
    for (const auto& source : project.sources) sources.push_back(&*source);
    return sources;
}

std::vector<SourceFrame> frames_of(const ImagePtr& sheet, const std::vector<Cut>& cuts) {
    std::vector<SourceFrame> frames(cuts.size());
    parallel_for(cuts.size(), [&](std::size_t i) {
        frames[i].cell = cuts[i].cell;
        frames[i].rect = cuts[i].rect;
        frames[i].source_pivot = cuts[i].pivot;
        frames[i].picture = cut_picture(sheet, cuts[i].rect);
    });
    return frames;
}

void keep_own_pixels(const Source& sheet, std::vector<SourceFrame>& frames) {
    const Slicing::Kind kind = sheet.slicing.kind;
    if (kind == Slicing::Kind::grid || (kind == Slicing::Kind::manual && !sheet.slicing.own_pixels)) return;
    std::vector<Rect> rects;
    for (const SourceFrame& frame : frames)
        if (frame.state == SourceFrame::State::present) rects.push_back(frame.rect);
    const auto pictures = own_pictures(*sheet.image, rects);
    auto next = pictures.begin();
    for (SourceFrame& frame : frames)
        if (frame.state == SourceFrame::State::present)
            if (const auto& picture = *next++) frame.picture = *picture;
}

std::vector<SourceFrame> cut_sheet(const Source& sheet) {
    const auto cuts = [&] {
        if (sheet.slicing.kind == Slicing::Kind::grid) return grid_cuts(sheet.slicing.grid, sheet.image->size());
        if (sheet.slicing.kind == Slicing::Kind::islands) return irregular_cuts(*sheet.image, sheet.slicing);
        std::vector<Cut> drawn;
        for (const SourceFrame& frame : sheet.frames)
            if (frame.state == SourceFrame::State::present)
                drawn.push_back({frame.rect, frame.cell, frame.source_pivot});
        return drawn;
    };
    std::vector<SourceFrame> frames = frames_of(sheet.image, in_file(sheet.path, cuts));
    keep_own_pixels(sheet, frames);
    return frames;
}

}  // namespace flipsheet::core
