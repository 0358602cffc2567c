#include "core/export/export.hpp"

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/base/names.hpp"
#include "core/export/build_files.hpp"
#include "core/formats/formats.hpp"
#include "core/project/project_file.hpp"
#include "core/sources/source_edits.hpp"
#include "core/sources/watcher.hpp"

#include <flipsheet/internal/text.hpp>

#include <QCoreApplication>

namespace flipsheet::cli {
namespace {

namespace fs = core::fs;

/// By its id, its path or its file's name.
std::string source_called(const core::Project& project, const std::string& name) {
    std::vector<std::string> found;
    std::vector<std::string> all;
    for (const auto& source : project.sources) {
        if (source->id == name || core::same_file(source->path, from_utf8(name))) return source->id;
        if (all.emplace_back(core::name_of(source->path)) == core::name_of(from_utf8(name)))
            found.push_back(source->id);
    }
    if (found.size() == 1) return found[0];
    throw Error(
        "--replace: " + in_quotes(name) +
        (found.empty() ? " is not a source; they are " + core::listed(all) : " could be " + core::listed(found, "or")));
}

/// What one export leaves for the next, when watching.
struct Memory {
    std::vector<fs::path> watched;
    std::shared_ptr<const core::Pages> pages;
};

void export_once(const Request& request, Memory& memory) {
    core::Findings findings;
    const NotePrinter printer{findings.notes};
    core::Project project = open_request(request, findings);
    core::ExportOptions options{request.force, request.strict};
    if (core::is_project_file(request.inputs[0])) options.project_file = core::full_path(request.inputs[0]);
    for (const auto& [old_name, path] : request.replacements) {
        const std::string id = source_called(project, old_name);
        options.also_read.push_back(project.sources[core::source_index(project, id)]->path);
        core::replace_source(project, id, path);
    }
    if (!request.replacements.empty()) project.skins.clear();
    memory.watched = core::watched_paths(project);

    const std::string saved_format = project.output.format;
    for (const auto& change : request.settings) change(project.output);
    if (!request.output.empty()) {
        project.output.path = request.output;
    } else if (!project.output.path.empty() && project.output.format != saved_format) {
        project.output.path.replace_extension(core::writer_named(project.output.format).extension);
    }
    project.output.path =
        core::output_path(project, options.project_file.empty() ? project.sources[0]->path : options.project_file);
    options.earlier = memory.pages;
    options.header = request.header;
    options.depfile = request.depfile;

    const core::Exported exported = [&] {
        const ProgressLine line;
        options.progress = line.progress;
        return core::export_project(project, options, findings.notes);
    }();
    memory.pages = exported.atlas.pages;
    print(to_utf8(request.output.empty() ? project.output.path : request.output) + ": " +
          core::describe(exported.atlas) + (exported.written == 0 ? " (unchanged)" : ""));
}

}  // namespace

void run_export(const Request& request) {
    Memory memory;
    if (!request.watch) return export_once(request, memory);

    int count = 0;
    const QCoreApplication application{count, nullptr};
    std::optional<core::Watcher> watcher;
    const auto run = [&] {
        // Watching starts before reading, so that a change made meanwhile is not missed.
        const auto watch = [&] {
            std::vector<fs::path> paths = memory.watched;
            for (const fs::path& input : request.inputs) paths.push_back(core::full_path(input));
            watcher->watch(paths);
        };
        watch();
        try {
            export_once(request, memory);
        } catch (const Error& error) {
            print_error(error.what());
        }
        watch();
    };
    watcher.emplace([&](const std::vector<fs::path>& /*changed*/) { run(); });
    run();
    print_notes({.remarks = {"watching for changes; Ctrl+C stops"}});
    QCoreApplication::exec();
}

}  // namespace flipsheet::cli
