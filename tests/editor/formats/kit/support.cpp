#include "editor/formats/kit/support.hpp"

#include "core/base/names.hpp"
#include "core/timing/report.hpp"

#include "runtime/atlas/atlas_json.hpp"

namespace test {
namespace {

using namespace flipsheet;

constexpr std::array<std::pair<char, core::Pixel>, 6> inks{{{'.', 0},
                                                            {'r', core::rgba(255, 0, 0)},
                                                            {'g', core::rgba(0, 255, 0)},
                                                            {'b', core::rgba(0, 0, 255)},
                                                            {'w', core::rgba(255, 255, 255)},
                                                            {'k', core::rgba(0, 0, 0)}}};

std::string pair_text(Vec2 value) { return core::rounded_text(value.x, 3) + "," + core::rounded_text(value.y, 3); }

}  // namespace

Opened::Opened(const fs::path& path, const core::SlicingOptions& options)
    : project(core::open_inputs({path}, options, findings)) {}

QString Opened::art() const {
    QStringList all;
    for (const core::Picture& picture : pictures()) all << letters(picture);
    return all.join(' ');
}

QString Opened::clips() const { return clips_text(data()); }

QString Opened::joined(const std::vector<core::Note>& lines) {
    QStringList list;
    for (const core::Note& line : lines) list << QString::fromStdString(line.text);
    return list.join('\n');
}

QString clips_text(const AtlasData& data) {
    std::vector<std::string> lines;
    for (const Clip& clip : data.clips) {
        std::string& line = lines.emplace_back(clip.name);
        line += " " + std::string(direction_names[static_cast<std::size_t>(clip.direction)]) + " x" +
                std::to_string(clip.repeat) + ":";
        for (const Step& step : clip.steps) {
            line += " " + std::to_string(step.frame) + "@" +
                    core::rounded_text(core::milliseconds(step_time(clip.frame_time, step.hold)), 3);
            for (const auto& event : step.events)
                line += "!" + event.name + (event.value.empty() ? "" : "=" + event.value);
            for (const auto& [name, box] : step.boxes)
                line += "[" + name + " " + pair_text({box.x, box.y}) + "," + pair_text({box.w, box.h}) + "]";
            for (const auto& [name, point] : step.points) line += "(" + name + " " + pair_text(point) + ")";
        }
    }
    return Opened::joined(core::plain_notes(lines));
}

QString pivots_text(const AtlasData& data) {
    QStringList runs;
    int count = 0;
    for (std::size_t i = 0; i < data.frames.size(); ++i) {
        ++count;
        if (i + 1 == data.frames.size() || data.frames[i + 1].pivot != data.frames[i].pivot)
            runs << QString::fromStdString(pair_text(data.frames[i].pivot) + "*" +
                                           std::to_string(std::exchange(count, 0)));
    }
    return runs.join(' ');
}

QString letters(const core::Picture& picture) {
    const core::Image image = core::render(picture);
    std::string text;
    for (int y = 0; y < image.height(); ++y, text += '/') {
        for (const core::Pixel pixel : std::span{image.row(y), image.row(y + 1)}) {
            std::string letter = core::colour_text(pixel) + core::hex_text(pixel >> 24, 2);
            for (const auto& [name, ink] : inks)
                if (ink == pixel) letter = name;
            text += letter;
        }
    }
    return QString::fromStdString(text).chopped(1);
}

core::Image drawing(std::string_view rows) {
    const std::size_t width = std::min(rows.find('/'), rows.size());
    core::Image image{Size{static_cast<int>(width), static_cast<int>((rows.size() + 1) / (width + 1))}};
    core::Pixel* pixel = image.row(0);
    for (const char letter : rows)
        for (const auto& [name, colour] : inks)
            if (name == letter) *pixel++ = colour;
    return image;
}

bool same_pixels(const core::Image& a, const core::Image& b) { return a.size() == b.size() && a.hash() == b.hash(); }

}  // namespace test
