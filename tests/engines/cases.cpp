// Exports the sample character in several ways, each into a folder with `expected.json`: what our runtime shows when.
#include "core/base/json_text.hpp"
#include "core/base/writing.hpp"
#include "core/clips/clip_spec.hpp"
#include "core/edits/open.hpp"
#include "core/export/export.hpp"
#include "core/image/png.hpp"
#include "core/timing/report.hpp"

#define SDL_MAIN_HANDLED
#include <flipsheet/sdl.hpp>

#include <iostream>

namespace {

using namespace flipsheet;
using core::JsonText;

constexpr int screen_side = 160;
constexpr Vec2 pivot_on_screen{80, 100};

core::Project awkward_project() {
    core::Findings findings;
    core::Project project = core::open_inputs({from_utf8(FLIPSHEET_SAMPLE)}, {}, findings);
    project.clips.clear();
    for (const char* spec :
         {"run=8-13@12fps", "back=0-3@70ms:reverse", "sway=8-11@15fps:pingpong", "twice=9-11@50ms:x2",
          "unsway=9-12@60ms:reverse:pingpong", "bob=0-2@90ms:pingpong:once", "hit=8,10,10,1@80ms:once", "still=2"})
        core::add_clip(project, core::parse_clip_spec(spec));
    core::ProjectClip& hit = core::edit_clip(project, "hit");
    hit.steps[1].hold = parse_hold("x2");
    hit.steps[2].hold = parse_hold("120ms");
    hit.steps[2].offset = {-5, 3};
    hit.steps.insert(hit.steps.begin() + 1, core::ProjectStep{});
    project.sources[0].edit().frames[9].pivot = Vec2{-3, 21};
    core::mirror_clip(project, "run");
    core::rename_clip(project, "still", "<b>\"é\" \\");
    project.output.packing.used_only = true;
    return project;
}

/// Two loops of each clip, or all of one that ends, with a picture of every step.
std::string expectations(const core::fs::path& atlas) {
    core::Image screen{Size{screen_side, screen_side}};
    const std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> surface{
        SDL_CreateRGBSurfaceWithFormatFrom(screen.row(0), screen_side, screen_side, 32, 4 * screen_side,
                                           SDL_PIXELFORMAT_RGBA32),
        SDL_FreeSurface};
    const std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> renderer{SDL_CreateSoftwareRenderer(surface.get()),
                                                                          SDL_DestroyRenderer};
    const Sheet sheet{renderer.get(), atlas};
    JsonText clips = JsonText::list();
    int pictures = 0;
    for (const Clip& clip : sheet.atlas().clips()) {
        JsonText showings = JsonText::list();
        Player player{sheet.atlas(), clip.name};
        const std::size_t count = 2 * core::first_cycle(clip).size();
        Time now{};
        for (std::size_t i = 0; !player.finished() && (i < count || clip.repeat != 0); ++i) {
            std::fill(screen.pixels().begin(), screen.pixels().end(), core::rgba(0, 0, 0));
            sheet.draw(player, pivot_on_screen);
            SDL_RenderFlush(renderer.get());
            const std::string picture = "shown" + std::to_string(pictures++) + ".png";
            core::write_files({{atlas.parent_path() / picture, core::encode_png(screen)}});
            const Frame& frame = player.frame();
            JsonText showing = JsonText::object();
            showing.number("start", core::milliseconds(now))
                .number("end", core::milliseconds(now + player.time_left_in_step()));
            showing.text("picture", picture).number("page", frame.page).set("rect", core::to_json(frame.rect));
            showings.add(
                showing.set("corner", core::to_json(frame.trim - frame.pivot + player.step_data().offset)).line());
            now += player.time_left_in_step();
            player.advance(player.time_left_in_step());
        }
        clips.add(JsonText::object()
                      .text("name", clip.name)
                      .flag("loops", clip.repeat == 0)
                      .set("showings", showings.block())
                      .block());
    }
    return clips.block();
}

void write_case(const core::fs::path& folder, const std::function<void(core::ExportSettings&)>& change) {
    core::Project project = awkward_project();
    change(project.output);
    core::Notes notes;
    project.output.path = folder / "hero.json";
    core::export_project(project, {}, notes);
    core::write_files({{folder / "expected.json", expectations(project.output.path)}});
    project.output.path = folder / "godot/hero.tres";
    project.output.format = "godot3";
    core::export_project(project, {}, notes);

    // Another character, with other frames under the same names.
    project.clips.clear();
    for (const char* spec : {"run=0,1", "hit=2"}) core::add_clip(project, core::parse_clip_spec(spec));
    project.output = {folder / "slime.json"};
    core::export_project(project, {}, notes);
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 2) throw Error("usage: engine-cases FOLDER");
    const core::fs::path folder = core::full_path(argv[1]);
    write_case(folder / "plain", [](auto& /*output*/) {});
    write_case(folder / "array", [](auto& output) { output.format = "json-array"; });
    write_case(folder / "untrimmed", [](auto& output) { output.packing.trim = false; });
    write_case(folder / "pages", [](auto& output) { output.packing.max_size = 100; });
    write_case(folder / "rotated", [](auto& output) {
        output.packing.rotate = true;
        output.packing.max_size = 70;
    });
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
