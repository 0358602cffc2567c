#include "core/export/export.hpp"

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/base/names.hpp"
#include "core/export/build_files.hpp"
#include "core/follow/skins.hpp"
#include "core/formats/formats.hpp"
#include "core/project/project_file.hpp"
#include "core/watch/watcher.hpp"

#include "runtime/base/text.hpp"

#include <QCoreApplication>

#include <algorithm>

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

/// Applies the flags to the project's export settings, and decides where the atlas goes.
void settle_output(const Request& request, core::Project& project) {
    core::ExportSettings& output = project.output;
    const std::string saved_format = output.format;
    for (const auto& change : request.settings) change(output);
    if (const std::string named = core::extension_of(request.output);
        output.format == saved_format && named != core::writer_named(output.format).extension) {
        const auto all = core::writers();
        const auto fits =
            std::find_if(all.begin(), all.end(), [&](const core::Writer& one) { return one.extension == named; });
        if (fits != all.end()) output.format = fits->name;
    }
    const std::string_view extension = core::writer_named(output.format).extension;
    if (!output.path.empty() && output.format != saved_format) output.path.replace_extension(extension);
    const fs::path& first = request.inputs[0];
    output.path = core::output_path(
        project, core::is_project_file(first) || core::is_folder(first) ? first : project.sources[0]->path);

    const fs::path& asked = request.output;
    if (asked.empty()) return;
    output.path = !asked.has_filename() || core::is_folder(asked) ? asked / output.path.filename() : asked;
    if (!output.path.has_extension()) output.path += extension;
}

/// A project while it is watched.
struct Followed {
    core::Project project;  ///< With the changes to its art so far.
    std::string text;       ///< The file that it came from.
};

/// What one export leaves for the next, when watching.
struct Memory {
    std::vector<fs::path> watched;
    std::shared_ptr<const core::Pages> pages;
    std::map<fs::path, Followed> followed;
};

core::Project open_or_follow(const Request& request, Memory& memory, core::Findings& findings) {
    if (!request.watch || !core::is_project_file(request.inputs[0])) return open_request(request, findings);
    const std::string text = read_text_file(request.inputs[0]);
    Followed& followed = memory.followed[request.inputs[0]];
    if (text != followed.text || text.empty()) {
        followed = {open_request(request, findings), text};
    } else {
        core::load_sources(followed.project, findings);
        note_changes(followed.project, findings);
        steady_if_asked(request, followed.project, findings);
        retime(request, followed.project, findings.notes);
    }
    return followed.project;
}

/// Several projects are the first one, with the others as its setting.
Request with_one_project(Request request) {
    const std::vector<fs::path> inputs = request.inputs;
    if (inputs.size() < 2 || !std::all_of(inputs.begin(), inputs.end(), core::is_project_file)) return request;
    if (request.output.empty() || !request.output.has_filename() || core::is_folder(request.output))
        throw UsageError("name the atlas that these projects share, as in -o game.json");
    if (!request.clips.empty() || !request.retimings.empty() || !request.replacements.empty() ||
        !request.layers.empty() || request.steady || request.layout || !request.looks.empty() ||
        !request.wearing.empty())
        throw UsageError("the flags for clips, layers, skins and looks change one project, not several");
    request.inputs.resize(1);
    request.settings.emplace_back([inputs](core::ExportSettings& output) {
        output.with.resize(inputs.size() - 1);
        std::transform(inputs.begin() + 1, inputs.end(), output.with.begin(), core::full_path);
    });
    return request;
}

core::Cast open_others(const std::vector<fs::path>& files, bool watch, Memory& memory, core::Notes& notes) {
    memory.watched.insert(memory.watched.end(), files.begin(), files.end());
    core::Cast others;
    for (const fs::path& file : files) {
        core::check_can_join(file);
        core::Findings findings;
        others.push_back({file, open_or_follow({.inputs = {file}, .watch = watch}, memory, findings)});
        notes.add(findings.notes);
        for (fs::path& path : core::watched_paths(others.back().project)) memory.watched.push_back(std::move(path));
    }
    return others;
}

void export_once(const Request& request, Memory& memory) {
    core::Findings findings;
    const NotePrinter printer{findings.notes};
    core::Project project = worn_as_asked(request, open_or_follow(request, memory, findings));
    memory.watched = core::watched_paths(project);
    core::ExportOptions options{request.force, request.strict};
    if (core::is_project_file(request.inputs[0])) options.project_file = core::spelt_path(request.inputs[0]);
    for (const auto& [old_name, path] : request.replacements) {
        const std::string id = source_called(project, old_name);
        options.also_read.push_back(project.sources[core::source_index(project, id)]->path);
        core::replace_source(project, id, path, findings.notes);
    }
    if (!request.replacements.empty()) project.skins.clear();
    memory.watched = core::watched_paths(project);

    settle_output(request, project);
    options.others = open_others(project.output.with, request.watch, memory, findings.notes);
    options.earlier = memory.pages;
    options.header = request.header;
    options.depfile = request.depfile;
    options.tracked = request.tracked;
    // A new sheet in a folder of sheets is a change too.
    for (const fs::path& input : request.inputs)
        if (core::is_folder(input)) options.also_read.push_back(core::full_path(input));

    const core::Exported exported = [&] {
        const ProgressLine line;
        options.progress = line.progress;
        return core::export_project(project, options, findings.notes);
    }();
    memory.pages = exported.atlas.pages;
    for (const auto& [path, summary] : exported.sizes)
        print(to_utf8(path) + ": " + summary + (exported.written == 0 ? " (unchanged)" : ""));
}

}  // namespace

void run_export(const Request& typed) {
    const Request request = with_one_project(typed);
    Memory memory;
    if (!request.watch) return export_once(request, memory);

    int count = 0;
    const QCoreApplication application{count, nullptr};
    std::optional<core::Watcher> watcher;
    bool failed = false;
    const auto run = [&] {
        // Watching starts before reading, so that a change made meanwhile is not missed.
        const auto watch = [&] {
            std::vector<fs::path> paths = memory.watched;
            for (const auto& [old_name, path] : request.replacements) paths.push_back(core::full_path(path));
            for (const auto& [slot, path] : request.looks) paths.push_back(core::full_path(path));
            for (const fs::path& input : request.inputs) {
                // What was missing may be an image that belongs beside it.
                if (failed) paths.push_back(core::full_path(input).parent_path());
                // As a source of images, a folder is watched with all that is below it.
                const core::Source whole{{.kind = core::Source::Kind::images, .path = core::full_path(input)}};
                for (fs::path& path : core::watched_paths(whole)) paths.push_back(std::move(path));
            }
            return watcher->watch(paths);
        };
        watch();
        // A little early, since files are dated by a coarse clock.
        const auto began = std::chrono::steady_clock::now() - std::chrono::milliseconds{20};
        try {
            export_once(request, memory);
            failed = false;
        } catch (const Error& error) {
            failed = true;
            print_error(error);
        }
        // A project's sources are known only once it has been read.
        for (const fs::path& path : watch()) watcher->catch_up(path, began);
    };
    watcher.emplace([&](const std::vector<fs::path>& /*changed*/) { run(); });
    run();
    print_notes({.remarks = {"watching for changes; Ctrl+C stops"}});
    QCoreApplication::exec();
}

}  // namespace flipsheet::cli
