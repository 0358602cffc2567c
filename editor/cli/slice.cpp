#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/base/json_text.hpp"
#include "core/base/names.hpp"
#include "core/base/writing.hpp"
#include "core/project/lookup.hpp"
#include "core/project/project_file.hpp"

#include <algorithm>

namespace flipsheet::cli {
namespace {

using core::JsonText;

JsonText slicing_members(const core::Slicing& slicing, Size sheet) {
    const bool grid = slicing.kind == core::Slicing::Kind::grid;
    core::Grid shown = grid ? slicing.grid : core::Grid{};
    const Size shape = core::grid_shape(shown, sheet);
    if (shape.h == 1) shown.spacing.h = shown.spacing.w;
    if (shape.w == 1) shown.spacing.w = shown.spacing.h;
    JsonText out = JsonText::object();
    return out.text("kind", grid ? "grid" : "islands")
        .set("cell", core::to_json(shown.cell))
        .set("margin", core::to_json(shown.margin))
        .set("spacing", core::to_json(shown.spacing));
}

JsonText rect_json(Rect rect) {
    JsonText out = JsonText::object();
    return out.number("x", rect.x).number("y", rect.y).number("w", rect.w).number("h", rect.h);
}

std::string sheet_json(const core::Source& sheet, const core::Guess& guess) {
    JsonText frames = JsonText::list();
    for (const core::SourceFrame& frame : sheet.frames) {
        if (frame.picture.blank() || !frame.available()) continue;
        frames.add(rect_json(frame.rect).line());
    }
    JsonText others = JsonText::list();
    for (const core::Slicing& other : guess.alternatives)
        others.add(slicing_members(other, sheet.image->size()).line());
    JsonText regions = JsonText::list();
    for (const core::SheetRegion& region : sheet.slicing.regions)
        regions.add(rect_json(region.rect)
                        .text("kind", region.cell == Size{} ? "islands" : "grid")
                        .set("cell", core::to_json(region.cell))
                        .set("spacing", core::to_json(region.spacing))
                        .line());
    JsonText left_out = JsonText::list();
    for (const Rect part : sheet.slicing.left_out) left_out.add(rect_json(part).line());
    JsonText out = slicing_members(sheet.slicing, sheet.image->size());
    out.text("background", sheet.slicing.key ? core::colour_text(*sheet.slicing.key) : "alpha");
    if (const auto key = sheet.slicing.second_key) out.text("second_background", core::colour_text(*key));
    if (!regions.empty()) out.set("regions", regions.block());
    if (!left_out.empty()) out.set("left_out", left_out.block());
    return out.set("confidence", core::rounded_text(guess.confidence, 3))
        .flag("unsure", guess.unsure())
        .set("frames", frames.block())
        .set("alternatives", others.block())
        .block();
}

std::string source_line(const core::Source& source) {
    const auto count = std::count_if(source.frames.begin(), source.frames.end(), [](const core::SourceFrame& frame) {
        return frame.available() && !frame.picture.blank();
    });
    std::string line = core::label_of(source) + ": " + core::counted(static_cast<std::size_t>(count), "frame");
    if (source.image && source.slicing.kind == core::Slicing::Kind::grid) {
        const Size shape = core::grid_shape(source.slicing.grid, source.image->size());
        line += " in " + core::counted(static_cast<std::size_t>(shape.w), "column") + " and " +
                core::counted(static_cast<std::size_t>(shape.h), "row") + " of " +
                core::size_text(source.slicing.grid.cell);
    }
    return line;
}

}  // namespace

void run_slice(const Request& request) {
    if (!request.output.empty() && !core::is_project_file(request.output))
        throw UsageError(request.output, "a project's name ends in .flipsheet");
    if (!request.output.empty() && !request.force && core::path_exists(request.output))
        throw Error(request.output, "it already exists; --force replaces it");
    core::Findings findings;
    const NotePrinter printer{findings.notes};
    const core::Project project = open_request(request, findings);
    if (request.json && (project.sources.size() != 1 || !project.sources[0]->image))
        throw Error(request.inputs[0], "--json describes one sheet; for anything else use flipsheet info --json");
    if (!request.output.empty())
        core::write_files({{request.output, core::project_text(project, core::full_path(request.output))}});

    if (request.json) {
        const core::Source& sheet = *project.sources[0];
        const auto guess = findings.guesses.find(sheet.id);
        return print(
            sheet_json(sheet, guess == findings.guesses.end() ? core::Guess{sheet.slicing, 1} : guess->second));
    }
    for (const auto& source : project.sources) print(source_line(*source));
    for (const auto& clip : project.clips)
        print("  " + clip->name + ": " + core::counted(core::content_of(project, *clip).steps.size(), "step"));
    if (!request.output.empty()) print("Saved " + to_utf8(request.output));
}

}  // namespace flipsheet::cli
