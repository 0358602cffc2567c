// bench-pack            times whole exports beside free-tex-packer-core
// bench-pack --no-peer  leaves out the peer, which takes most of the time
#include "core/base/names.hpp"
#include "core/base/parallel.hpp"
#include "core/image/png.hpp"
#include "core/sources/scan.hpp"
#include "measure.hpp"
#include "support/files.hpp"

#include <cmath>
#include <iostream>

namespace bench {
namespace {

using namespace flipsheet;
using namespace flipsheet::core;

fs::path set_folder(const std::string& name) { return fs::path{FLIPSHEET_BENCH_DIR} / "sets" / name; }

struct Column {
    std::string name;
    std::size_t files = 0;
    Run normal;
    double floor = 0;
    Run best;
    Run peer;

    std::string occupancy(const Run& run) const {
        return rounded_text(100.0 * static_cast<double>(normal.frame_area) / static_cast<double>(run.page_area), 2) +
               "%";
    }
};

Run quickest(const fs::path& input, const fs::path& output) {
    Run best = run_ours(input, output, "normal");
    for (int i = 1; i < 3; ++i)
        if (const Run run = run_ours(input, output, "normal"); run.seconds < best.seconds) best = run;
    return best;
}

/// Copies every `step`th image of a set.
void sample(const std::string& set, std::size_t step, const fs::path& into) {
    const std::vector<std::string> names = FolderScan{set_folder(set)}.images;
    for (std::size_t i = 0; i < names.size(); i += step)
        test::write_file(into / set / names[i], read_binary_file(set_folder(set) / names[i]));
}

/// Writes a set `times` over, each time in other colours, so that none of the copies merge.
void multiply(const std::string& set, std::size_t times, const fs::path& into) {
    const std::vector<std::string> names = FolderScan{set_folder(set)}.images;
    parallel_for(names.size(), [&](std::size_t i) {
        Image image = load_image(set_folder(set) / names[i]);
        for (std::size_t copy = 0; copy < times; ++copy) {
            for (Pixel& pixel : image.pixels()) pixel = pixel == 0 ? 0 : (pixel & ~0xFFU) | ((pixel + 7) & 0xFF);
            test::write_file(into / std::to_string(copy) / names[i], encode_png(image, {Effort::fast}));
        }
    });
}

std::string milliseconds(double seconds) { return rounded_text(seconds * 1000, 0) + " ms"; }
std::string megabytes(double value, int decimals) { return rounded_text(value, decimals) + " MB"; }
std::string times(double ratio, int decimals) { return rounded_text(ratio, decimals) + "×"; }

void print_sets(const std::vector<Column>& columns, bool with_peer) {
    const auto row = [&](std::string_view title, const std::function<std::string(const Column&)>& cell) {
        std::cout << "| " << title << " |";
        for (const Column& column : columns) std::cout << ' ' << cell(column) << " |";
        std::cout << '\n';
    };
    const auto peer_row = [&](std::string_view title, const std::function<std::string(const Column&)>& cell) {
        if (with_peer) row(title, cell);
    };
    row("", [](const Column& c) { return c.name; });
    row("---", [](const Column&) { return "---"; });
    row("Files", [](const Column& c) { return std::to_string(c.files); });
    row("Time", [](const Column& c) { return milliseconds(c.normal.seconds); });
    peer_row("Time, peer", [](const Column& c) { return milliseconds(c.peer.seconds); });
    peer_row("Speed against the peer", [](const Column& c) { return times(c.peer.seconds / c.normal.seconds, 1); });
    row("Floor", [](const Column& c) { return milliseconds(c.floor); });
    row("Time against the floor", [](const Column& c) { return times(c.normal.seconds / c.floor, 2); });
    row("Pages", [](const Column& c) { return std::to_string(c.normal.pages); });
    row("Occupancy", [](const Column& c) { return c.occupancy(c.normal); });
    peer_row("Occupancy, peer", [](const Column& c) { return c.occupancy(c.peer); });
    row("PNG", [](const Column& c) { return megabytes(c.normal.png_megabytes, 2); });
    peer_row("PNG, peer", [](const Column& c) { return megabytes(c.peer.png_megabytes, 2); });
    row("Peak memory", [](const Column& c) { return megabytes(c.normal.peak_megabytes, 0); });
    peer_row("Peak memory, peer", [](const Column& c) { return megabytes(c.peer.peak_megabytes, 0); });
    row("Best effort: occupancy", [](const Column& c) { return c.occupancy(c.best); });
    row("Best effort: PNG", [](const Column& c) { return megabytes(c.best.png_megabytes, 2); });
    row("Best effort: time", [](const Column& c) { return rounded_text(c.best.seconds, 1) + " s"; });
}

void print_scaling(const std::string& title, const fs::path& few, const fs::path& many, const fs::path& output) {
    const Run small = quickest(few, output);
    const Run large = quickest(many, output);
    std::cout << "| " << title << " | " << FolderScan{few}.images.size() << " to " << FolderScan{many}.images.size()
              << " | " << milliseconds(small.seconds) << " to " << milliseconds(large.seconds) << ", "
              << times(large.seconds / small.seconds, 1) << " | " << megabytes(small.peak_megabytes, 0) << " to "
              << megabytes(large.peak_megabytes, 0) << ", " << times(large.peak_megabytes / small.peak_megabytes, 1)
              << " |\n";
}

void print_dicing(const fs::path& output) {
    std::cout << "\n| Diced | Files | Area | Quads a frame | Export time |\n|---|---|---|---|---|\n";
    for (const char* set : {"sets/supertux", "sets/frozenbubble", "sets/lincity", "large/sylvie", "large/eileen",
                            "large/ships", "large/effects", "large/asteroids", "large/tuxmath"}) {
        const fs::path input = fs::path{FLIPSHEET_BENCH_DIR} / set;
        const Run plain = run_with_defaults(input, output, false);
        const Run diced = run_with_defaults(input, output, true);
        std::cout << "| " << name_of(input) << " | " << FolderScan{input}.images.size() << " | "
                  << rounded_text(static_cast<double>(diced.page_area) / static_cast<double>(plain.page_area), 2)
                  << " | " << rounded_text(diced.quads, 1) << " | " << times(diced.seconds / plain.seconds, 1)
                  << " |\n";
    }
}

void print_large_art(const fs::path& folder, const fs::path& output) {
    parallel_for(300, [&](std::size_t i) {
        Image image{Size{1920, 1080}};
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                image.row(y)[x] = opaque | static_cast<Pixel>((x + y) / 12 + (i << 8));
        test::write_file(folder / ("film_" + std::to_string(i) + ".png"), encode_png(image, {Effort::fast}));
    });
    const Run run = run_with_defaults(folder, output, false);
    std::cout << "\n300 opaque frames of 1920x1080 peak at " << megabytes(run.peak_megabytes, 0) << '\n';
}

void compare(bool with_peer) {
    const test::Scratch scratch;
    const fs::path output = scratch / "out";
    std::vector<Column> columns;
    const auto add = [&](const std::string& name, const fs::path& input) {
        columns.push_back({name, FolderScan{input}.images.size(), quickest(input, output), floor_seconds(input, output),
                           run_ours(input, output, "best"), with_peer ? run_peer(input, output) : Run{}});
    };
    double speed = 1;
    for (const char* name : {"supertux", "frozenbubble", "wesnoth", "lincity"}) {
        add(name, set_folder(name));
        speed *= columns.back().peer.seconds / columns.back().normal.seconds;
    }
    for (const auto& [set, step] :
         {std::pair{"supertux", 9U}, {"frozenbubble", 60U}, {"wesnoth", 60U}, {"lincity", 15U}})
        sample(set, step, scratch / "mixed");
    add("a few of each", scratch / "mixed");
    print_sets(columns, with_peer);
    if (with_peer) std::cout << "\nGeometric mean on the four sets: " << times(std::pow(speed, 0.25), 1) << '\n';

    std::cout << "\n| Ten times the frames | Files | Time | Peak memory |\n|---|---|---|---|\n";
    sample("wesnoth", 10, scratch / "tenth");
    print_scaling("wesnoth, from a tenth of it", scratch / "tenth", set_folder("wesnoth"), output);
    multiply("frozenbubble", 1, scratch / "once");
    multiply("frozenbubble", 10, scratch / "tenfold");
    print_scaling("frozenbubble, recoloured", scratch / "once", scratch / "tenfold", output);
    print_dicing(output);
    print_large_art(scratch / "film", output);
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
    try {
        const bool with_peer = argc == 1;
        if (argc > 2 || (!with_peer && argv[1] != std::string_view{"--no-peer"}))
            throw flipsheet::Error("usage: bench-pack [--no-peer]");
        bench::compare(with_peer);
    } catch (const flipsheet::Error& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
