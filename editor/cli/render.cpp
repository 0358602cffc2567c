#include "core/export/render.hpp"

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/base/writing.hpp"
#include "core/formats/ownership.hpp"
#include "core/project/lookup.hpp"

namespace flipsheet::cli {

void run_render(const Request& request) {
    const std::string extension = core::extension_of(request.output);
    if (extension != ".gif" && extension != ".png") throw UsageError("--output: the name must end in .gif or .png");
    core::Findings findings;
    const NotePrinter printer{findings.notes};
    const core::Project whole = open_request(request, findings);
    const core::Project project = worn_as_asked(request, whole);
    if (!project.slots.empty() && request.wearing.empty())
        findings.notes.remarks.emplace_back("it shows the body alone; --wear SLOT=LOOK dresses it");
    if (core::is_art_of(whole, request.output))
        throw Error(request.output, "this is one of the sources, which are never written to; use another name");
    const auto render = extension == ".gif" ? core::render_gif : core::render_strip;
    const core::OutputFile picture{core::full_path(request.output),
                                   render(project, request.clip, request.scale, findings.notes)};
    const bool foreign = core::replaces_foreign_picture(picture);
    core::write_files({picture});
    if (foreign)
        findings.notes.warnings.push_back("replaced " + core::name_of(picture.path) +
                                          ", which Flipsheet did not write; give -o another name to keep such a file");
    print(to_utf8(request.output));
}

}  // namespace flipsheet::cli
