#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/base/json_text.hpp"
#include "core/base/names.hpp"
#include "core/compile/compile.hpp"
#include "core/timing/report.hpp"

namespace flipsheet::cli {
namespace {

template <class Number>
std::string number_list(const std::vector<Number>& numbers) {
    core::JsonText list = core::JsonText::list();
    for (const Number number : numbers) list.add(std::to_string(number));
    return list.line();
}

}  // namespace

void run_timing(const Request& request) {
    core::Findings findings;
    const NotePrinter printer{findings.notes};
    const core::Project project = open_request(request, findings);
    const core::Compiled compiled = in_file(
        request.inputs[0], [&] { return core::compile_clip(project, core::FrameIndex{project}, request.clip); });
    const Clip& clip = compiled.data.clips[0];
    // The verdict is on the whole clip, however little of it is listed.
    const core::TimingReport report = core::timing_report(clip, request.rate);
    const core::TimingReport listed =
        request.seconds ? core::timing_report(clip, request.rate, request.seconds) : report;
    const std::string verdict = core::describe(report, request.rate, 0);
    std::vector<std::string> even_times;
    for (const TimeSpec time : report.even_times) even_times.push_back(to_string(time));
    if (request.json)
        return print(core::JsonText::object()
                         .text("clip", clip.name)
                         .number("fps", request.rate)
                         .set("shown", number_list(listed.shown))
                         .set("never_shown", number_list(listed.never_shown))
                         .flag("even", report.even())
                         .set("uneven_holds", number_list(report.holds))
                         .set("even_frame_times", core::json_strings(even_times).line())
                         .text("verdict", verdict)
                         .block());
    print(clip.name + ": " + core::counted(clip.steps.size(), "step") + " at " + core::spaced_text(clip.frame_time));
    std::string shown = "Step at each refresh:";
    for (const std::size_t step : listed.shown) shown += " " + std::to_string(step);
    print(shown);
    print(verdict);
    if (!even_times.empty()) print("Even frame times: " + core::listed(even_times, "or"));
}

}  // namespace flipsheet::cli
