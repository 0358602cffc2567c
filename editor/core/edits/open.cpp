#include "core/edits/open.hpp"

#include "core/base/parallel.hpp"
#include "core/edits/looks.hpp"
#include "core/edits/packs.hpp"
#include "core/follow/identity.hpp"
#include "core/follow/imported_clips.hpp"
#include "core/follow/update.hpp"
#include "core/project/project_file.hpp"
#include "core/slice/name_hint.hpp"
#include "core/slice/regions.hpp"
#include "core/sources/inputs.hpp"
#include "core/sources/judge.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "runtime/base/limits.hpp"

namespace flipsheet::core {
namespace {

/// Settles a new sheet's slicing from the options, else its name, else its pixels.
std::optional<Guess> choose_slicing(Source& sheet, const SlicingOptions& options) {
    Slicing& slicing = sheet.slicing;
    const Size size = sheet.original->size();
    const Grid judged = slicing.grid;
    slicing.grid = {options.cell.value_or(Size{}), options.margin.value_or(Size{}), options.spacing.value_or(Size{})};
    if (options.shape) slicing.grid = grid_of_shape(slicing.grid, *options.shape, size);
    slicing.grid.keep_partial = options.keep_partial;
    slicing.second_key = options.second_key;
    slicing.left_out = options.left_out;
    slicing.joining = options.joining;
    if (options.cell || options.shape) return {};

    Background background = options.key ? Background{options.key} : detect_background(*sheet.original);
    background.tolerance = options.tolerance.value_or(background.tolerance);
    slicing.key = background.key;
    slicing.tolerance = background.tolerance;
    if (sheet.role && judged.cell != Size{}) {
        slicing.grid = judged;
        return {};
    }
    const auto hint = name_hint(stem_of(sheet.path));
    if (options.islands || !options.regions.empty() || options.joining != Joining{}) {
        for (const SheetRegion& region : options.regions)
            if (intersection(region.rect, sheet.original->bounds()) != region.rect)
                throw Error("the region " + rect_text(region.rect) + " runs past the " + size_text(size) + " sheet");
        slicing.regions = options.regions;
        slicing.kind = Slicing::Kind::islands;
        return {};
    }
    if (const auto grid = hint ? hinted_grid(*hint, size, [&] { return sheet.original; }) : std::nullopt) {
        slicing.grid = *grid;
        return {};
    }
    const bool cleared = options.second_key || !options.left_out.empty();
    Guess guess = detect_slicing(cleared ? keyed(sheet.original, slicing) : sheet.original, background,
                                 options.keep_captions || !options.left_out.empty());
    const auto add_options = [&](Slicing& found) {
        found.pivot = slicing.pivot;
        if (options.second_key) found.second_key = options.second_key;
        if (!options.left_out.empty()) found.left_out = options.left_out;
    };
    add_options(guess.slicing);
    for (Slicing& other : guess.alternatives) add_options(other);
    guess.slicing.grid.keep_partial = options.keep_partial;
    slicing = guess.slicing;
    return guess;
}

std::string describe_guess(const Source& sheet, const Guess& guess) {
    const std::string what =
        guess.slicing.kind == Slicing::Kind::grid ? "a grid of " + size_text(guess.slicing.grid.cell) + " cells"
        : !guess.slicing.regions.empty()
            ? counted(sheet.frames.size(), "frame") + " in " + counted(guess.slicing.regions.size(), "region")
            : "an irregular sheet of " + counted(sheet.frames.size(), "sprite");
    std::string text = name_of(sheet.path) + ": guessed " + what + (guess.unsure() ? ", but is unsure" : "") +
                       "; pin it with " + slicing_flags(guess.slicing);
    if (guess.unsure() && !guess.alternatives.empty()) text += ", or try " + slicing_flags(guess.alternatives[0]);
    return text;
}

/// A pack's sheet is one clip, unless it holds tiles, or rows that end early and so are clips of their own.
ClipRule rule_in_pack(const Source& sheet) {
    if (sheet.frames.empty() || sheet.frames.back().cell.row == 0 || sheet.frames.back().cell.column == 0)
        return ClipRule::whole;
    if (named_as_tiles(sheet.id)) return ClipRule::none;
    const Cell last = sheet.frames.back().cell;
    bool row_ended = false;
    for (const SourceFrame& frame : sheet.frames) {
        if (row_ended && !frame.picture.blank()) return ClipRule::rows;
        row_ended = row_ended || (frame.cell.column == last.column && frame.picture.blank());
    }
    return ClipRule::whole;
}

std::optional<Guess> slice_new_sheet(Reading& reading, const SlicingOptions& options) {
    Source& sheet = reading.source;
    const Slicing before = sheet.slicing;
    auto guess = in_file(sheet.path, [&] { return choose_slicing(sheet, options); });
    if (!keyed_alike(sheet.slicing, before)) sheet.image = keyed(sheet.original, sheet.slicing);
    sheet.frames = cut_sheet(sheet);
    if (sheet.role) sheet.clip_rule = rule_in_pack(sheet);
    if (guess) reading.notes.guesses.push_back(describe_guess(sheet, *guess));
    if (const auto& parts = sheet.slicing.left_out; !parts.empty() && options.left_out.empty())
        reading.notes.remarks.emplace_back(name_of(sheet.path) + ": left out " + counted(parts.size(), "part") +
                                               " taken for titles, credits or labels",
                                           Note::Kind::left_out_captions);
    if (!options.regions.empty() && has_art_outside(*sheet.image, options.regions))
        reading.notes.warnings.push_back(
            name_of(sheet.path) +
            ": it has art that no region's frames hold; add a --region, or --leave-out that part");
    if (sheet.slicing.kind == Slicing::Kind::grid) {
        const Leftover leftover = leftover_of(sheet.slicing.grid, *sheet.image);
        if (leftover.pixels != Size{} && (leftover.has_art || (!guess && !sheet.role)))
            reading.notes.warnings.emplace_back(
                name_of(sheet.path) + ": " + describe(leftover),
                leftover.has_art ? Note::Kind::leftover_art : Note::Kind::leftover_pixels);
        const Size shape = grid_shape(sheet.slicing.grid, sheet.image->size());
        if (shape.w == 1 && shape.h > 1) sheet.clip_rule = ClipRule::whole;
    } else {
        sheet.hash = sheet.image->hash();
    }
    if (std::all_of(sheet.frames.begin(), sheet.frames.end(),
                    [](const SourceFrame& frame) { return frame.picture.blank(); }))
        reading.notes.warnings.emplace_back(name_of(sheet.path) + ": the image is blank", Note::Kind::blank_sheet);
    return guess;
}

}  // namespace

Names add_sources(Project& project, const std::vector<fs::path>& inputs, const SlicingOptions& options,
                  Findings& findings) {
    if ((options.margin || options.spacing) && !options.cell && !options.shape)
        throw Error("a margin or a spacing needs a grid");
    Names ids;
    std::vector<fs::path> others;
    for (const fs::path& input : inputs) {
        if (options.pack && is_folder(input)) {
            const Names added = add_pack(project, input, options, findings);
            ids.insert(ids.end(), added.begin(), added.end());
        } else {
            others.push_back(input);
        }
    }
    if (others.empty() && !ids.empty()) return ids;
    const Names added =
        take_in_sources(project, sources_for(project, others, options, findings.notes), options, findings);
    ids.insert(ids.end(), added.begin(), added.end());
    return ids;
}

Names take_in_sources(Project& project, const std::vector<Source>& sources, const SlicingOptions& options,
                      Findings& findings) {
    std::vector<const Source*> all = sources_of(project);
    for (const Source& source : sources) all.push_back(&source);
    PixelBudget budget{all};
    std::vector<Reading> readings(sources.size());
    std::vector<std::optional<Guess>> guesses(sources.size());
    std::atomic<std::size_t> frames = 0;
    parallel_for(sources.size(), [&](std::size_t i) {
        auto read = attempt([&] { return read_source(sources[i], all, budget); });
        if (!read && (!sources[i].role || budget.is_spent())) throw Error{read.error()};
        if (!read) return readings[i].notes.warnings.push_back(sources[i].id + " is left out: " + read.error().what());
        readings[i] = std::move(*read);
        if (sources[i].is_sheet()) guesses[i] = slice_new_sheet(readings[i], options);
        // Without the count, which would depend on the threads.
        if ((frames += readings[i].source.frames.size()) > limits::frames)
            throw Error("together these are over the limit of 200,000 frames");
    });

    FrameNamer namer{project, {}};
    std::vector<NewClip> clips;
    Names ids;
    std::set<fs::path> read;
    for (std::size_t i = 0; i < readings.size(); ++i) {
        Source& source = readings[i].source;
        if (source.id.empty()) {
            findings.notes.add(readings[i].notes);
            continue;
        }
        // The files of one atlas of several pages each bring in the others.
        if (source.brings_clips() && read.contains(source.path)) continue;
        if (source.brings_clips())
            for (const fs::path& file : source.files_read) read.insert(full_path(file));
        namer.name(source);
        if (!readings[i].clips.empty()) source.clip_rule = ClipRule::none;
        for (NewClip& clip : imported_clips(source, readings[i].clips)) {
            source.parts.push_back(clip.clip.origin->part);
            if (source.role) clip.long_name = source.id + (readings[i].clips.size() > 1 ? "/" + clip.clip.name : "");
            clip.by_path = source.role.has_value();
            clips.push_back(std::move(clip));
        }
        for (const Run& run : runs_of(source)) {
            if (!source.is_sheet()) source.parts.push_back(run.part);
            clips.push_back(clip_of_run(source, run));
        }
        if (const auto& guess = guesses[i]) findings.guesses[source.id] = *guess;
        if (readings[i].packing && project.sources.empty()) project.output.packing = *readings[i].packing;
        findings.notes.add(readings[i].notes);
        ids.push_back(source.id);
        add_slots_of_atlas(project, source);
        project.sources.emplace_back(std::move(source));
    }
    insert_clips(project, project.clips.size(), std::move(clips));
    check_limits(project);
    return ids;
}

void load_sources(Project& project, Findings& findings) {
    std::vector<std::optional<Result<Reading>>> readings(project.sources.size());
    follow_packs(project, findings);  // Those that it adds come last, and are read already.
    const std::vector<const Source*> all = sources_of(project);
    PixelBudget budget{all};
    parallel_for(readings.size(),
                 [&](std::size_t i) { readings[i] = attempt([&] { return read_source(*all[i], all, budget); }); });
    std::size_t frames = 0;
    for (std::size_t i = 0; i < readings.size(); ++i) {
        Change change = update_source(project, i, std::move(*readings[i]));
        limits::check_frames(frames += project.sources[i]->frames.size());
        findings.notes.warnings.insert(findings.notes.warnings.end(), change.warnings.begin(), change.warnings.end());
        if (!change.summary.empty()) findings.changes.push_back(std::move(change));
    }
    load_looks(project, findings.notes);
    check_limits(project);
}

Project open_inputs(const std::vector<fs::path>& inputs, const SlicingOptions& options, Findings& findings) {
    Project project;
    if (inputs.size() == 1 && is_project_file(inputs[0])) {
        if (options != SlicingOptions{})
            throw Error(inputs[0], "a project keeps its own slicing; leave out the slicing options");
        project = parse_project(read_text_file(inputs[0]), inputs[0]);
        load_sources(project, findings);
    } else {
        add_sources(project, inputs, options, findings);
    }
    return project;
}

}  // namespace flipsheet::core
