// Reads the command line into a `Request`, and runs its command.
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/base/names.hpp"
#include "core/export/render.hpp"
#include "core/export/scales.hpp"
#include "core/formats/formats.hpp"
#include "core/pack/page_format.hpp"
#include "core/project/project_file.hpp"
#include "core/timing/report.hpp"

#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"

#include <CLI/CLI.hpp>

namespace flipsheet::cli {
namespace {

using Text = const std::string&;

int whole_number(Text text, int least, int most) {
    const auto number = parse_number(core::trimmed(text));
    if (!number || *number != std::floor(*number) || *number < least || *number > most)
        throw Error(in_quotes(text) + " is not a whole number from " + std::to_string(least) + " to " +
                    std::to_string(most));
    return static_cast<int>(*number);
}

std::pair<std::string, std::string> two_sides(Text text, Text form) {
    const auto equals = text.find('=');
    std::pair sides{core::trimmed(text.substr(0, equals)), core::trimmed(text.substr(equals + 1))};
    if (equals == std::string::npos || sides.first.empty() || sides.second.empty())
        throw Error(in_quotes(text) + " is not " + form);
    return sides;
}

template <class Enum, std::size_t Count>
Enum one_of(Text text, const std::array<std::string_view, Count>& names) {
    for (std::size_t i = 0; i < Count; ++i)
        if (names[i] == squeezed(text)) return static_cast<Enum>(i);
    throw Error(in_quotes(text) + " is not " + core::listed({names.begin(), names.end()}, "or"));
}

/// Describes one command.
class Command {
public:
    Command(CLI::App& program, Request& request, Text name, Text summary, void (*run)(const Request&), Text examples)
        : app_(*program.add_subcommand(name, summary)), request_(request) {
        app_.footer("Examples:\n" + examples);
        app_.callback([run, &request] { run(request); });
    }

    CLI::Option* value(Text name, Text type, Text help, const std::function<void(Text)>& read, bool many = false) {
        const auto read_all = [name, read](const CLI::results_t& values) {
            try {
                for (Text text : values) read(text);
            } catch (const Error& error) {
                throw UsageError(name.substr(name.rfind(',') + 1) + ": " + error.what());
            }
            return true;
        };
        CLI::Option* option = app_.add_option(name, read_all, help)->type_name(type)->group(group_);
        return many ? option->take_all() : option;
    }
    CLI::Option* flag(Text name, Text help, bool& target) { return app_.add_flag(name, target, help)->group(group_); }
    CLI::Option* path(Text name, Text type, Text help, core::fs::path& target) {
        return value(name, type, help, [&target](Text text) { target = from_utf8(text); });
    }

    void inputs(Text help, bool many = false) {
        auto* option =
            value("INPUT", "", help, [&to = request_](Text text) { to.inputs.push_back(from_utf8(text)); })->required();
        if (many) option->expected(1, -1)->allow_extra_args()->take_all();
        flag("--pack", "A folder is a pack of strips, numbered frames and stills, with clips named by their paths",
             request_.slicing.pack);
        value(
            "--set", "GLOB[@TIME][:MODE]...", "Retime the clips that match, as in '*Hit*@20fps:once'",
            [&to = request_](Text text) { to.retimings.push_back(core::parse_retiming(text)); }, true);
    }

    void clips() {
        value(
            "--clip", "SPEC", "A clip, as NAME=FRAMES[@TIME][:MODE]...; modes are loop, once, xN, reverse and pingpong",
            [&to = request_](Text text) { to.clips.push_back(core::parse_clip_spec(text)); }, true);
    }

    void layers() {
        for (const bool shown : {false, true})
            value(
                shown ? "--show-layer" : "--hide-layer", "NAME",
                shown ? "Draw a hidden Aseprite layer, even if --hide-layer names it"
                      : "Leave out an Aseprite layer, by name or path",
                [&to = request_, shown](Text text) {
                    to.layers.push_back({text, shown});
                },
                true);
    }

    void looks() {
        value(
            "--slot", "NAME=FILE", "Add a look, named by its file, to a slot; give them from back to front",
            [&to = request_](Text text) {
                const auto [slot, file] = two_sides(text, "NAME=FILE, such as hair=brown.png");
                to.looks.emplace_back(slot, from_utf8(file));
            },
            true);
    }

    void wear() {
        value(
            "--wear", "SLOT=LOOK", "Draw the body and just these looks into plain frames",
            [&to = request_](Text text) {
                const auto [slot, look] = two_sides(text, "SLOT=LOOK, such as hair=brown");
                if (to.wearing.emplace(slot, look).first->second != look)
                    throw Error("slot " + in_quotes(slot) + " can wear only one look");
            },
            true);
    }

    void layout() {
        value("--layout", "NAME", "Slice, name and time a sheet as lpc, rpgmaker, rpgmaker-xp or rpgmaker-2000",
              [&to = request_](Text text) { to.layout = &core::layout_named(text); });
    }

    void steady() { flag("--steady", "Line each clip's frames up by their pixels", request_.steady); }

    void slicing() {
        group_ = "Slicing (found from the art when left out)";
        layout();
        core::SlicingOptions& to = request_.slicing;
        auto* cell =
            value("--cell", "WxH", "The size of a grid's cells", [&](Text text) { to.cell = core::parse_cell(text); });
        auto* grid = value("--grid", "COLSxROWS", "A grid's columns and rows",
                           [&](Text text) { to.shape = core::parse_shape(text); });
        flag("--islands", "Find separate sprites instead of a grid", to.islands)->excludes(cell, grid->excludes(cell));
        value("--margin", "N|X,Y", "Pixels before the first cell",
              [&](Text text) { to.margin = core::parse_gap(text); });
        value("--spacing", "N|X,Y", "Pixels between cells", [&](Text text) { to.spacing = core::parse_gap(text); });
        flag("--keep-partial", "Keep cells that overrun the sheet, padded", to.keep_partial);
        value("--key", "RRGGBB", "The colour that is transparent",
              [&](Text text) { to.key = core::parse_colour(text); });
        value("--second-key", "RRGGBB", "A sheet's second transparent colour",
              [&](Text text) { to.second_key = core::parse_colour(text); });
        value(
            "--region", "X,Y,W,H[:CELL[:SPACING]]", "A part with its own grid, or islands; give one for each",
            [&](Text text) { to.regions.push_back(core::parse_region(text)); }, true)
            ->excludes(cell, grid);
        value(
            "--leave-out", "X,Y,W,H", "A part that no frame holds, such as a title",
            [&](Text text) { to.left_out.push_back(core::parse_rect(text)); }, true);
        flag("--keep-captions", "Do not leave out what looks like writing", to.keep_captions);
        value("--join", "N", "Find islands, and join loose pieces within N px to them", [&](Text text) {
            to.joining.distance = whole_number(text, 0, 32767);
        })->excludes(cell, grid);
        value("--least", "N", "Find islands, of which those under N px are loose pieces", [&](Text text) {
            to.joining.least = whole_number(text, 1, 32767);
        })->excludes(cell, grid);
        value("--tolerance", "N", "How far a channel may be from the key",
              [&](Text text) { to.tolerance = whole_number(text, 0, 255); });
        flag("--sheets", "Each image is a sheet, and becomes a clip", to.sheets);
        value("--pivot", "X,Y|center|bottom|top-left", "Every frame's pivot (bottom)",
              [&](Text text) { to.pivot = core::parse_pivot(text); });
        group_ = "Options";
    }

    void packing() {
        group_ = "Packing (a project's own settings when left out)";
        using Pack = core::PackOptions;
        auto& settings = request_.settings;
        const auto set = [&settings](auto member, auto to) {
            settings.emplace_back([=](core::ExportSettings& output) { output.packing.*member = to; });
        };
        const auto number = [&](Text name, Text help, int Pack::*member, int least, int most) {
            value(name, "N", help, [=](Text text) { set(member, whole_number(text, least, most)); });
        };
        const auto toggle = [&](Text name, Text help, bool Pack::*member, bool to) {
            app_.add_flag_callback(
                    name, [=] { set(member, to); }, help)
                ->group(group_);
        };
        number("--padding", "The empty gap between neighbours (0)", &Pack::padding, 0, core::widest_gap);
        number("--extrude", "How far each frame's edge is repeated (1)", &Pack::extrude, 0, core::widest_gap);
        number("--border", "The empty gap round a page (0)", &Pack::border, 0, core::widest_gap);
        number("--max-size", "The longest side of a page (4096)", &Pack::max_size, 1, limits::image_side);
        toggle("--no-trim", "Keep the transparent edges of frames", &Pack::trim, false);
        toggle("--bleed", "Give transparent pixels the nearest colour", &Pack::bleed, true);
        toggle("--rotate", "Let frames be stored turned", &Pack::rotate, true);
        toggle("--pot", "Make the sides of pages powers of two", &Pack::power_of_two, true);
        toggle("--used-only", "Leave out frames that are neither in a clip nor renamed", &Pack::used_only, true);
        value("--effort", "fast|normal|best", "How hard to search and compress (normal)",
              [=](Text text) { set(&Pack::effort, one_of<core::Effort>(text, core::effort_names)); });
        toggle("--dice", "Cut frames into pieces, and store only those that differ and are not empty", &Pack::dice,
               true);
        toggle("--premultiply", "Multiply the colours of the pages by their alpha", &Pack::premultiply, true);
        value("--image", "png|webp", "The kind of file that a page is; both are lossless (png)",
              [=](Text text) { set(&Pack::image, one_of<core::PageFormat>(text, core::page_format_names)); });
        value("--scale", "N[,N]...", "Write an atlas at each scale, as in 1,0.5 (1)", [&settings](Text text) {
            settings.emplace_back(
                [to = core::parse_scales(text)](core::ExportSettings& output) { output.scales = to; });
        });
        value("--resample", "auto|smooth|nearest", "How to scale; auto takes the nearest pixel for pixel art (auto)",
              [&settings](Text text) {
                  const auto to = one_of<core::Resampling>(text, core::resampling_names);
                  settings.emplace_back([to](core::ExportSettings& output) { output.resampling = to; });
              });
        group_ = "Options";
    }

private:
    CLI::App& app_;
    Request& request_;
    std::string group_ = "Options";
};

void add_slice(CLI::App& program, Request& request) {
    Command command{program,
                    request,
                    "slice",
                    "Cut a sheet into frames and clips, and save them as a project",
                    run_slice,
                    "  flipsheet slice hero.png --json\n"
                    "  flipsheet slice hero.png --cell 32x32 --clip run=0-5@12fps -o hero.flipsheet"};
    command.inputs("A sheet, or any other source");
    command.path("-o,--output", "PROJECT.flipsheet", "The project to save; without it nothing is written",
                 request.output);
    command.clips();
    command.steady();
    command.layers();
    command.looks();
    command.flag("--json", "Print the slicing as JSON", request.json);
    command.flag("--force", "Replace an existing project", request.force);
    command.slicing();
}

void add_export(CLI::App& program, Request& request) {
    Command command{program,
                    request,
                    "export",
                    "Pack a project or sources into an atlas",
                    run_export,
                    "  flipsheet export hero.flipsheet\n"
                    "  flipsheet export hero.flipsheet bat.flipsheet -o game.json\n"
                    "  flipsheet export hero.png --cell 32x32 --clip hit=6,7,9-8@80ms:once -o out/hero.json\n"
                    "  flipsheet export frames/ --padding 2 --watch -o out/frames.json"};
    command.inputs("Projects, or sheets, folders, images and other tools' files", true);
    command.path("-o,--output", "ATLAS.json", "The atlas to write (the project's last, or one beside the input)",
                 request.output);
    command.clips();
    command.steady();
    command.layers();
    command.looks();
    command.wear();
    std::vector<std::string> formats;
    for (const core::Writer& writer : core::writers()) formats.emplace_back(writer.name);
    command.value("--format", "NAME", core::listed(formats, "or") + " (json)", [&](Text text) {
        request.settings.emplace_back(
            [name = core::writer_named(text).name](core::ExportSettings& output) { output.format = name; });
    });
    command.value(
        "--replace", "OLD=NEW", "Put the same clips on another skin, by cell",
        [&](Text text) {
            const auto equals = text.find('=');
            if (equals == std::string::npos)
                throw Error(in_quotes(text) + " is not OLD=NEW, such as hero.png=hero-red.png");
            request.replacements.emplace_back(text.substr(0, equals), from_utf8(text.substr(equals + 1)));
        },
        true);
    command.flag("--strict", "Fail on any warning or guess", request.strict);
    command.flag("--force", "Replace files that another tool wrote", request.force);
    command.flag("--watch", "Export again whenever an input changes", request.watch);
    auto* depfile = command.path("--depfile", "FILE", "List what was read, for Make or Ninja", request.depfile);
    const auto track = [&request](Text text) {
        if (text != "pages" && text != "all") throw Error(in_quotes(text) + " is neither pages nor all");
        request.tracked = text == "all" ? core::Tracked::all : core::Tracked::pages;
    };
    command
        .value("--track", "pages|all", "List the pages, or the header too, so that a deleted one is made again", track)
        ->needs(depfile);
    command.path("--header", "FILE", "Write a C++ header of the names in the atlas", request.header);
    command.slicing();
    command.packing();
}

void add_reports(CLI::App& program, Request& request) {
    Command info{program,  request,
                 "info",   "List the sources, frames and clips of a project or any source",
                 run_info, "  flipsheet info hero.flipsheet\n  flipsheet info out/hero.json --json"};
    info.inputs("A project or any source");
    info.flag("--json", "Print JSON", request.json);

    Command timing{program,
                   request,
                   "timing",
                   "Show which step a game draws at each refresh",
                   run_timing,
                   "  flipsheet timing hero.flipsheet --clip run --fps 30\n"
                   "  flipsheet timing out/hero.json --clip run --fps 144 --seconds 1 --json"};
    timing.inputs("A project or any source");
    timing.value("--clip", "NAME", "The clip", [&](Text text) { request.clip = text; })->required();
    timing.value("--fps", "N", "The game rate", [&](Text text) { request.rate = core::parse_game_rate(text); })
        ->required();
    timing.value("--seconds", "S", "How long to look (until the pattern repeats)", [&](Text text) {
        request.seconds = parse_number(core::trimmed(text));
        if (!request.seconds || *request.seconds <= 0)
            throw Error(in_quotes(text) + " is not a number of seconds above zero");
    });
    timing.flag("--json", "Print JSON", request.json);
}

void add_render(CLI::App& program, Request& request) {
    Command command{program,    request,
                    "render",   "Write a clip as a GIF or as a PNG strip",
                    run_render, "  flipsheet render hero.flipsheet --clip run -o run.gif --scale 4"};
    command.inputs("A project or any source");
    command.value("--clip", "NAME", "The clip", [&](Text text) { request.clip = text; })->required();
    command.path("-o,--output", "OUT.gif|OUT.png", "The file to write", request.output)->required();
    command.steady();
    command.layers();
    command.layout();
    command.looks();
    command.wear();
    command.value("--scale", "N", "How many times to enlarge it (1)",
                  [&](Text text) { request.scale = whole_number(text, 1, core::largest_scale); });
}

void add_unpack(CLI::App& program, Request& request) {
    Command command{program,    request,
                    "unpack",   "Write every frame as an untrimmed PNG",
                    run_unpack, "  flipsheet unpack out/hero.json -o frames"};
    command.inputs("A project or any source");
    command.path("-o,--output", "DIR", "The folder to write to", request.output)->required();
    command.layers();
}

int run_program(int argc, char** argv) {
    Request request;
    CLI::App program{"Slices sprite sheets, times their clips and exports atlases.", "flipsheet"};
    program.set_version_flag("--version", "flipsheet " FLIPSHEET_VERSION);
    program.require_subcommand(0, 1);
    program.allow_windows_style_options(false);  // Or `/art/hero.png` would be a flag there.
    program.footer("Examples:\n  flipsheet export hero.png -o out/hero.json\n  flipsheet export --help");
    for (const auto add : {add_slice, add_export, add_reports, add_render, add_unpack}) add(program, request);
    try {
        program.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        std::ostringstream text;
        const bool wrong = program.exit(error, text, text) != 0;
        print_usage(text.str(), wrong);
        return wrong ? 2 : 0;
    }
    if (!program.get_subcommands().empty()) return 0;
    print_usage(program.help(), true);
    return 2;
}

}  // namespace
}  // namespace flipsheet::cli

int main(int argc, char** argv) {
    using namespace flipsheet::cli;
    try {
        return run_program(argc, argv);
    } catch (const UsageError& error) {
        print_error(error);
        return 2;
    } catch (const std::bad_alloc&) {
        print_error("out of memory");
    } catch (const std::exception& error) {
        print_error(error);
    }
    return 1;
}
