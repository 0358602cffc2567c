#include "measure.hpp"

#include "core/base/parallel.hpp"
#include "core/image/deflate.hpp"
#include "core/image/image.hpp"
#include "core/sources/scan.hpp"
#include "support/files.hpp"

#include <flipsheet/atlas.hpp>

#include <QProcess>

#include <chrono>
#include <set>

namespace bench {
namespace {

using namespace flipsheet;
using namespace flipsheet::core;

double seconds_of(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count();
}

std::vector<fs::path> pages_in(const fs::path& folder) {
    std::vector<fs::path> pages = entries_of(folder);
    std::erase_if(pages, [](const fs::path& path) { return !is_image_file(path); });
    return pages;
}

Run run_process(const QStringList& command, const fs::path& output) {
    fs::remove_all(output);
    fs::create_directories(output);
    QProcess process;
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    variables.insert("NODE_PATH", FLIPSHEET_BENCH_DIR "/peer/node_modules");
    process.setProcessEnvironment(variables);
    Run run;
    run.seconds = seconds_of([&] {
        // Through GNU time, since a child of this process would start with this process's peak as its own.
        process.start("time", QStringList{"-f", "%M"} + command);
        process.waitForFinished(-1);
    });
    const QByteArray errors = process.readAllStandardError().trimmed();
    if (process.error() != QProcess::UnknownError || process.exitCode() != 0)
        throw Error("time " + command.join(' ').toStdString() + " failed: " + errors.toStdString());
    run.peak_megabytes = errors.split('\n').back().toDouble() * 1024 / 1e6;
    for (const fs::path& page : pages_in(output)) {
        const std::string bytes = read_binary_file(page);
        const Size size = probe_image(bytes);
        run.page_area += area(Size{size.w + 2, size.h + 2});
        run.png_megabytes += static_cast<double>(bytes.size()) / 1e6;
        ++run.pages;
    }
    return run;
}

}  // namespace

Run run_ours(const fs::path& input, const fs::path& output, const std::string& effort) {
    Run run =
        run_process({test::qt(test::in_bin("flipsheet")), "export", test::qt(input), "--padding", "2", "--extrude", "0",
                     "--effort", QString::fromStdString(effort), "-o", test::qt(output / "atlas.json")},
                    output);
    const Atlas atlas = Atlas::load(output / "atlas.json");
    std::set<std::tuple<std::size_t, int, int>> seen;
    for (const flipsheet::Frame& frame : atlas.frames())
        if (seen.emplace(frame.page, frame.rect.x, frame.rect.y).second)
            run.frame_area += area(Size{frame.rect.w + 2, frame.rect.h + 2});
    return run;
}

Run run_with_defaults(const fs::path& input, const fs::path& output, bool dice) {
    QStringList command{test::qt(test::in_bin("flipsheet")), "export", test::qt(input), "-o",
                        test::qt(output / "atlas.json")};
    if (dice) command += "--dice";
    Run run = run_process(command, output);
    const Atlas atlas = Atlas::load(output / "atlas.json");
    for (const flipsheet::Frame& frame : atlas.frames())
        run.quads += static_cast<double>(std::max<std::size_t>(frame.pieces.size(), 1));
    run.quads /= static_cast<double>(atlas.frames().size());
    return run;
}

Run run_peer(const fs::path& input, const fs::path& output) {
    return run_process(
        {"node", test::qt(test::in_repository("tests/bench_pack/peer.js")), test::qt(input), test::qt(output)}, output);
}

double floor_seconds(const fs::path& input, const fs::path& output) {
    std::vector<std::string> files;
    for (const std::string& name : FolderScan{input}.images) files.push_back(read_binary_file(input / name));
    std::vector<Pixels> pages;
    std::vector<std::span<const std::uint8_t>> bands;
    for (const fs::path& path : pages_in(output)) {
        const Pixels& page = pages.emplace_back(decode_image(read_binary_file(path)));
        const std::span bytes{reinterpret_cast<const std::uint8_t*>(page.data.get()),
                              4 * static_cast<std::size_t>(area(page.size))};
        constexpr std::size_t band = std::size_t{1} << 20;
        for (std::size_t at = 0; at < bytes.size(); at += band)
            bands.push_back(bytes.subspan(at, std::min(band, bytes.size() - at)));
    }
    const auto work = [&] {
        parallel_for(files.size(), [&](std::size_t i) { decode_image(files[i]); });
        parallel_for(bands.size(), [&](std::size_t i) { deflate_band(bands[i], 6, true); });
    };
    return std::min({seconds_of(work), seconds_of(work), seconds_of(work)});
}

}  // namespace bench
