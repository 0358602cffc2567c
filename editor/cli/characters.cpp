// The flags for whole characters: --layout, --slot and --wear.
#include "cli/commands.hpp"
#include "core/compile/dress.hpp"
#include "core/edits/looks.hpp"
#include "core/project/project_file.hpp"

#include <algorithm>

namespace flipsheet::cli {

void lay_out_if_asked(const Request& request, core::Project& project, core::Findings& findings) {
    if (!request.layout) return;
    if (core::is_project_file(request.inputs[0]))
        throw Error(request.inputs[0], "a project keeps its own slicing; leave out --layout");
    // What was guessed, and what was said of that guess, no longer holds.
    findings.guesses.clear();
    findings.notes.guesses.clear();
    findings.notes.remarks.clear();
    std::erase_if(findings.notes.warnings, [](const core::Note& note) {
        return note.kind == core::Note::Kind::leftover_art || note.kind == core::Note::Kind::leftover_pixels;
    });
    for (std::size_t i = 0; i < project.sources.size(); ++i)
        core::apply_layout(project, std::string{project.sources[i]->id}, *request.layout, findings.notes);
}

void add_asked_looks(const Request& request, core::Project& project, core::Notes& notes) {
    for (const auto& [slot, path] : request.looks) core::add_look(project, slot, path, notes);
}

core::Project worn_as_asked(const Request& request, core::Project project) {
    if (request.wearing.empty()) return project;
    core::check_wearing(project, request.wearing);
    return core::wearing_only(std::move(project), request.wearing);
}

}  // namespace flipsheet::cli
