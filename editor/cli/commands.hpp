// The commands, each in a file of its own. They throw `Error` to fail.
#pragma once

#include "core/clips/clip_spec.hpp"
#include "core/edits/layer_edits.hpp"
#include "core/edits/layouts.hpp"
#include "core/edits/open.hpp"
#include "core/export/export.hpp"

namespace flipsheet::cli {

/// What was typed, with every value already read.
struct Request {
    std::vector<core::fs::path> inputs;
    core::fs::path output;
    core::SlicingOptions slicing;
    std::vector<core::ClipSpec> clips;
    std::vector<core::LayerChoice> layers;
    const core::SheetLayout* layout = nullptr;
    std::vector<std::pair<std::string, core::fs::path>> looks;  ///< Each with its slot.
    core::Wearing wearing;
    bool steady = false;
    std::vector<core::Retiming> retimings;
    /// Changes to the project's own export settings.
    std::vector<std::function<void(core::ExportSettings&)>> settings;
    std::vector<std::pair<std::string, core::fs::path>> replacements;
    bool json = false;
    bool force = false;
    bool strict = false;
    bool watch = false;
    core::fs::path depfile;
    core::Tracked tracked = core::Tracked::nothing;
    core::fs::path header;
    std::string clip;
    int scale = 1;
    double rate = 60;
    std::optional<double> seconds;
};

/// Ends the program with status 2.
class UsageError : public Error {
public:
    using Error::Error;
};

void run_slice(const Request& request);
void run_export(const Request& typed);
void run_info(const Request& request);
void run_timing(const Request& request);
void run_render(const Request& request);
void run_unpack(const Request& request);

/// The inputs as a project, with the request's clips.
core::Project open_request(const Request& request, core::Findings& findings);
void lay_out_if_asked(const Request& request, core::Project& project, core::Findings& findings);
void add_asked_looks(const Request& request, core::Project& project, core::Notes& notes);
/// With `--wear`, the project that has those looks alone, to be flattened.
core::Project worn_as_asked(const Request& request, core::Project project);
/// Steadies every clip, and says how many steps moved.
void steady_if_asked(const Request& request, core::Project& project, core::Findings& findings);
/// Applies each `--set`, and warns of one that matches nothing.
void retime(const Request& request, core::Project& project, core::Notes& notes);
/// Makes a remark of each change to the art.
void note_changes(const core::Project& project, core::Findings& findings);

}  // namespace flipsheet::cli
