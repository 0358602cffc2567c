#include "fuzz/parsers.hpp"

#include "core/clips/clip_spec.hpp"
#include "core/clips/mark_edits.hpp"
#include "core/compile/compile.hpp"
#include "core/edits/open.hpp"
#include "core/export/scales.hpp"
#include "core/formats/formats.hpp"
#include "core/image/png.hpp"
#include "core/image/psd.hpp"
#include "core/project/project_file.hpp"
#include "core/timing/report.hpp"
#include "runtime/base/orientation.hpp"
#include "support/files.hpp"

#include <flipsheet/player.hpp>
#include <flipsheet/quad.hpp>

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

/// What a game does with an atlas, and with a saved player that is damaged.
void play_and_draw(std::string_view bytes) {
    const Atlas atlas = Atlas::parse(bytes);
    for (const Frame& frame : atlas.frames())
        for (const QuadOptions& options :
             {QuadOptions{}, {.flip_x = true, .rotation = 30, .size = {40, 9}, .tile = true}})
            for_each_quad(frame, {}, {}, options, [&](const Quad& quad) {
                if (static_cast<std::size_t>(quad.page) >= std::max<std::size_t>(atlas.pages().size(), 1))
                    throw std::logic_error("a quad is on no page");
            });
    for (const Clip& clip : atlas.clips()) {
        Player player{atlas, clip.name};
        player.advance(std::chrono::seconds{100});
        PlayerState state = player.save();
        if (!player.restore(state)) throw std::logic_error("a player refuses its own state");
        const std::uint64_t noise = hash_bytes(bytes.data(), bytes.size());
        state.time ^= static_cast<std::int64_t>(noise >> noise % 64);
        state.speed ^= static_cast<std::uint32_t>(noise & noise >> 32);
        player.restore(state);
        player.advance(std::chrono::seconds{1});
        if (player.step() >= atlas.find_clip(player.clip())->steps.size()) throw std::logic_error("a player is lost");
    }
}

/// The values of flags and fields. One reader at least must take the text.
void read_typed(std::string_view text) {
    const auto steps = [](std::string_view typed) { return core::parse_steps(typed, 10); };
    const auto takers = [&](const auto&... read) {
        return (static_cast<int>(static_cast<bool>(attempt([&] { return read(text); }))) + ...);
    };
    if (takers(steps, core::parse_region, core::parse_retiming, core::parse_scales, core::parse_pivot,
               core::parse_colour, core::parse_game_rate, parse_hold) == 0)
        throw Error("no reader takes it");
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
    } else if (parser == "runtime") {
        play_and_draw(bytes);
    } else if (parser == "typed") {
        read_typed(bytes);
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
