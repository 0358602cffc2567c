#include "fuzz/parsers.hpp"

#include "core/clips/clip_spec.hpp"
#include "core/compile/compile.hpp"
#include "core/edits/open.hpp"
#include "core/formats/formats.hpp"
#include "core/image/png.hpp"
#include "core/image/psd.hpp"
#include "core/project/project_file.hpp"
#include "runtime/base/orientation.hpp"
#include "support/files.hpp"

#include <flipsheet/player.hpp>

#include <numeric>

namespace test {
namespace {

using namespace flipsheet;

/// It holds `input.png`, which every reader of atlases falls back on.
const Scratch& folder_with_image() {
    static const Scratch folder;
    if (!fs::exists(folder / "input.png")) {
        core::Image image{Size{64, 64}};
        std::iota(image.pixels().begin(), image.pixels().end(), core::opaque - 100);
        write_file(folder / "input.png", core::encode_png(image));
    }
    return folder;
}

/// A project that was accepted must be saved as one that reads back the same.
void check_saving(const core::Project& project, const fs::path& path) {
    const std::string text = core::project_text(project, path);
    const auto again = attempt([&] { return core::project_text(core::parse_project(text, path), path); });
    if (!again) throw std::logic_error(std::string("a saved project is refused: ") + again.error().what());
    if (*again != text) throw std::logic_error("a saved project reads back differently");
}

void open_source(const std::string& extension, std::string_view bytes) {
    const Scratch& folder = folder_with_image();
    core::Findings findings;
    const core::Project project = core::open_inputs({write_file(folder / ("input" + extension), bytes)}, {}, findings);
    check_saving(project, folder / "saved.flipsheet");
    const Atlas atlas{core::compile_project(project).data};
    for (const Clip& clip : atlas.clips()) Player{atlas, clip.name}.advance(std::chrono::seconds{100});
}

/// What our own reader takes, stb_image must read as the same pixels, unless it refuses the file.
void compare_png_readers(std::string_view bytes) {
    const auto ours = core::decode_rgba_png(bytes);
    if (!ours || orientation_of(bytes) != Orientation{}) throw Error("it is left to stb_image");
    const auto theirs = attempt([&] { return core::Image{decode_image(bytes)}; });
    if (theirs && (theirs->size() != ours->size() || theirs->hash() != ours->hash()))
        throw std::logic_error("our PNG reader and stb_image differ");
}

/// It takes a JPEG or a PNG that says that it is turned.
void check_orientation(std::string_view bytes) {
    if (orientation_of(bytes) == Orientation{}) throw Error("it is upright");
    const Size stated = probe_image(bytes);
    if (core::decode_raw(bytes).size() != stated) throw std::logic_error("an image is not of the size that was probed");
}

void run_parser(std::string_view parser, std::string_view bytes) {
    static const std::map<std::string_view, std::string> extensions{
        {"atlas", ".json"},   {"aseprite", ".aseprite"}, {"gif", ".gif"},        {"apng", ".apng"}, {"sparrow", ".xml"},
        {"libgdx", ".atlas"}, {"cocos", ".plist"},       {"unity", ".png.meta"}, {"webp", ".webp"}};
    if (parser == "project") {
        const fs::path path = core::full_path("art/input.flipsheet");
        check_saving(core::parse_project(bytes, path), path);
    } else if (parser == "png") {
        compare_png_readers(bytes);
    } else if (parser == "psd") {
        if (core::decode_psd(bytes).size() != core::probe_psd(bytes))
            throw std::logic_error("a PSD is not of the size that was probed");
    } else if (parser == "exif") {
        check_orientation(bytes);
    } else if (parser == "clip-spec") {
        core::parse_clip_spec(bytes);
    } else {
        open_source(extensions.at(parser), bytes);
    }
}

}  // namespace

bool try_parser(std::string_view parser, std::string_view bytes) {
    try {
        run_parser(parser, bytes);
        return true;
    } catch (const Error&) {
        return false;
    }
}

}  // namespace test

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    static const std::string parser = qgetenv("FLIPSHEET_PARSER").toStdString();
    test::try_parser(parser, {bytes, size});
    return 0;
}
