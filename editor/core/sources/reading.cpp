#include "core/sources/reading.hpp"

#include "core/base/names.hpp"
#include "core/base/parallel.hpp"
#include "core/formats/formats.hpp"
#include "core/slice/islands.hpp"
#include "core/sources/inputs.hpp"
#include "core/sources/runs.hpp"
#include "core/sources/scan.hpp"

#include "runtime/base/limits.hpp"

#include <set>
#include <unordered_set>

namespace flipsheet::core {
namespace {

void read_images(Reading& reading, const Source& earlier, const std::vector<const Source*>& others,
                 PixelBudget& budget) {
    Source& source = reading.source;
    if (!is_folder(source.path)) throw Error(source.path, "there is no such folder");
    std::vector<std::string> names = source.files.empty() ? images_below(source.path) : source.files;
    std::set<std::string> sheets;
    for (const Source* other : others)
        if (other->kind == Source::Kind::sheet) sheets.insert(stored_path(other->path, source.path));
    std::unordered_set<std::string_view> known;
    for (const Frame& frame : earlier.frames) known.insert(frame.key);
    std::erase_if(names, [&](const std::string& name) {
        if (sheets.contains(name)) return true;
        if (known.empty() || known.contains(name) || !named_as_sheet(source.path / from_utf8(name))) return false;
        reading.notes.warnings.push_back(name + " is a sheet, and is left out until it is added to the project");
        return true;
    });
    if (names.empty()) throw Error(source.path, "this folder holds no PNG, JPEG, BMP or TGA image");

    source.frames.resize(names.size());
    source.files_read.resize(names.size());
    std::vector<std::string> files(names.size());
    parallel_for(names.size(), [&](std::size_t i) {
        const fs::path& path = source.files_read[i] = source.path / from_utf8(names[i]);
        files[i] = read_binary_file(path);
        in_file(path, [&] { budget.spend(area(probe_image(files[i]))); });
    });
    parallel_for(names.size(), [&](std::size_t i) {
        Image image = in_file(source.files_read[i], [&] { return decode_art(std::exchange(files[i], {})); });
        if (source.slicing.key) image = without_colour(image, *source.slicing.key, source.slicing.tolerance);
        source.frames[i].key = std::move(names[i]);
        source.frames[i].picture = whole_picture(std::move(image));
    });
    place_in_runs(source);
}

void read_imported(Reading& reading, PixelBudget& budget) {
    Source& source = reading.source;
    const Reader* reader = reader_for(source.path);
    if (!reader) throw Error(source.path, "Flipsheet does not read this kind of file");
    Imported found = in_file(source.path, [&] { return reader->read(source); });
    if (found.frames.empty()) throw Error(source.path, "it holds no frames");
    UniqueNames keys;
    for (ImportedFrame& imported : found.frames) {
        Frame& frame = source.frames.emplace_back();
        frame.key = keys.take(imported.key);
        frame.cell = {static_cast<int>(source.frames.size()) - 1, 0};
        frame.picture = std::move(imported.picture);
        frame.source_pivot = imported.pivot;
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
        for (std::string& line : *lines) line.insert(0, name_of(source.path) + ": ");
}

}  // namespace

PixelBudget::PixelBudget(const std::vector<const Source*>& sources) {
    for (const Source* source : sources) {
        if (source->kind != Source::Kind::sheet) continue;
        const auto size = attempt(
            [&] { return source->image ? source->image->size() : probe_image(read_binary_file(source->path)); });
        if (size) in_file(source->path, [&] { spend(area(*size)); });
    }
}

void PixelBudget::spend(std::int64_t pixels) {
    if ((spent_ += pixels) > limits::project_pixels)
        throw Error("the project's images are over the limit of 2^31 decoded pixels");
}

Reading read_source(const Source& source, const std::vector<const Source*>& others, PixelBudget& budget) {
    Reading reading{source};
    Source& fresh = reading.source;
    fresh.frames.clear();
    fresh.problem.clear();
    fresh.offer.reset();
    fresh.read_at = std::chrono::steady_clock::now();
    if (source.kind == Source::Kind::sheet) {
        fresh.original = share(load_image(source.path));
        fresh.image = keyed(fresh.original, fresh.slicing);
        fresh.files_read = {source.path};
    } else if (source.kind == Source::Kind::images) {
        read_images(reading, source, others, budget);
    } else {
        read_imported(reading, budget);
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

std::vector<Frame> frames_of(const ImagePtr& sheet, const std::vector<Cut>& cuts) {
    std::vector<Frame> frames(cuts.size());
    parallel_for(cuts.size(), [&](std::size_t i) {
        frames[i].cell = cuts[i].cell;
        frames[i].rect = cuts[i].rect;
        frames[i].source_pivot = cuts[i].pivot;
        frames[i].picture = cut_picture(sheet, cuts[i].rect);
    });
    return frames;
}

std::vector<Frame> cut_sheet(const Source& sheet) {
    const auto cuts = [&] {
        if (sheet.slicing.kind == Slicing::Kind::grid) return grid_cuts(sheet.slicing.grid, sheet.image->size());
        if (sheet.slicing.kind == Slicing::Kind::islands) return find_islands(*sheet.image);
        std::vector<Cut> drawn;
        for (const Frame& frame : sheet.frames)
            if (frame.state == Frame::State::present) drawn.push_back({frame.rect, frame.cell, frame.source_pivot});
        return drawn;
    };
    return frames_of(sheet.image, in_file(sheet.path, cuts));
}

}  // namespace flipsheet::core
