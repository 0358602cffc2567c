// How the command line's time and memory grow from a usual project to one ten times its size.
#include "core/project/project_file.hpp"
#include "editor/core/kit/sheets.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <functional>

using namespace test;

namespace {

constexpr int usual_frames = 2000;
constexpr int columns = 40;

/// Sprites that all differ, `frames` of them from number `first`, after `gap` empty columns.
core::Image sprites(int first, int frames, int across, int gap = 0) {
    core::Image sheet{Size{32 * (across + gap), 32 * (frames / across)}};
    for (int i = 0; i < frames; ++i) {
        const int number = first + i;
        for (int y = 0; y < 12 + number % 17; ++y)
            for (int x = 0; x < 12 + number % 19; ++x)
                sheet.row(32 * (i / across) + 1 + y)[32 * (i % across + gap) + 1 + x] =
                    core::rgba(number % 256, number / 256, (x ^ y) * 8);
    }
    return sheet;
}

/// With a clip for each frame, which leads to the next.
core::Project linked(core::Project project, bool with_mirrors) {
    project.clips.clear();
    const auto& frames = project.sources[0]->frames;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        core::ProjectClip clip{{}, "clip" + std::to_string(i)};
        clip.steps = {{{}, frames[i].id}};
        core::set_then(clip, "clip" + std::to_string((i + 1) % frames.size()));
        core::ProjectClip mirror{{}, clip.name + "_mirrored"};
        mirror.mirror_of = clip.name;
        project.clips.emplace_back(std::move(clip));
        if (with_mirrors) project.clips.emplace_back(std::move(mirror));
    }
    return project;
}

struct Cost {
    double ms = 0;
    double megabytes = 0;
};

/// Runs `work` in a process of its own, which keeps this one small, since a child starts with its parent's memory.
Cost cost_of(const std::function<void()>& work) {
    if (fork() == 0) {
        work();
        _exit(0);
    }
    int status = 0;
    rusage used{};
    if (wait3(&status, 0, &used) < 0 || status != 0) qFatal("A step of the benchmark failed.");
    const auto ms = [](timeval time) { return 1e3 * time.tv_sec + 1e-3 * time.tv_usec; };
    return {ms(used.ru_utime) + ms(used.ru_stime), used.ru_maxrss / 1024.0};
}

/// The best of three runs.
Cost command_cost(const std::string& arguments) {
    const std::string line = "exec '" + in_bin("flipsheet").string() + "' " + arguments + " >/dev/null 2>&1";
    Cost best;
    for (int i = 0; i < 3; ++i) {
        fs::remove_all("out");
        const Cost cost = cost_of([&] { _exit(execl("/bin/sh", "sh", "-c", line.c_str(), nullptr)); });
        if (i == 0 || cost.ms < best.ms) best = cost;
    }
    return best;
}

std::vector<std::pair<const char*, Cost>> measure(int frames) {
    const Scratch folder;
    fs::current_path(folder.path());
    cost_of([&] {
        write_png("./hero.png", sprites(0, frames, columns));
        write_png("./wider.png", sprites(0, frames, columns, 1));
        for (int i = 0; i < frames; ++i) write_png("files/run_" + std::to_string(i) + ".png", sprites(i, 1, 1));
        for (int i = 0; i < frames; i += 10)
            write_png("pack/" + std::to_string(i) + "_strip10.png", sprites(i, 10, 10));
    });
    std::vector<std::pair<const char*, Cost>> costs;
    const auto add = [&](const char* job, const char* arguments) { costs.emplace_back(job, command_cost(arguments)); };
    add("Slice a sheet and save", "slice hero.png --cell 32 --force -o hero.flipsheet");
    add("Open the project", "info hero.flipsheet");
    add("Export it", "export hero.flipsheet -o out/");
    fs::rename("wider.png", "hero.png");
    add("Open it after every frame has moved", "info hero.flipsheet");
    add("Export a folder of frames", "export files -o out/");
    command_cost("slice files --force -o files.flipsheet");
    cost_of([&] {
        for (int i = frames; i < frames * 11 / 10; ++i)
            write_png("files/run_" + std::to_string(i) + ".png", sprites(i, 1, 1));
    });
    add("Open its project after it gained a tenth", "info files.flipsheet");
    command_cost("slice pack --force -o pack.flipsheet");
    add("Open a project of strips of ten", "info pack.flipsheet");
    cost_of([&] {
        write_png("./drawn.png", sprites(0, frames, columns));
        core::Project drawn = open("drawn.png", {.cell = Size{32, 32}});
        drawn.sources[0].edit().slicing.kind = core::Slicing::Kind::manual;
        core::save_project(drawn, "drawn.flipsheet");
        core::save_project(linked(drawn, false), "then.flipsheet");
        core::save_project(linked(drawn, true), "mirrored.flipsheet");
    });
    add("Export clips of one step that each lead to the next", "export then.flipsheet -o out/");
    add("Export them with their mirrors", "export mirrored.flipsheet -o out/");
    cost_of([&] {
        core::Image moved = sprites(0, frames, columns, 1);
        for (core::Pixel& pixel : moved.pixels()) pixel = pixel == 0 ? 0 : pixel ^ core::rgba(0, 0, 1, 0);
        write_png("./drawn.png", moved);
    });
    add("Open drawn frames that were moved and recoloured", "info drawn.flipsheet");
    fs::current_path(fs::temp_directory_path());
    return costs;
}

}  // namespace

int main() {
    const auto usual = measure(usual_frames);
    const auto large = measure(10 * usual_frames);
    std::printf("| Job | %d frames | %d frames | Time | Memory |\n|---|---|---|---|---|\n", usual_frames,
                10 * usual_frames);
    for (std::size_t i = 0; i < usual.size(); ++i) {
        const Cost a = usual[i].second;
        const Cost b = large[i].second;
        std::printf("| %s | %.0f ms, %.0f MB | %.0f ms, %.0f MB | %.1f× | %.1f× |\n", usual[i].first, a.ms, a.megabytes,
                    b.ms, b.megabytes, b.ms / a.ms, b.megabytes / a.megabytes);
    }
}
