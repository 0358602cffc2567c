#include "runtime/atlas/atlas_json.hpp"
#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"

#include <algorithm>

namespace flipsheet {
namespace {

float read_coordinate(const json::Value& value) {
    return static_cast<float>(value.number(-limits::coordinate, limits::coordinate));
}

std::vector<NamedMark> read_named_marks(const json::Value& list) {
    std::vector<NamedMark> marks;
    for (const json::Value mark : list.list()) marks.push_back({std::string(mark["name"].text())});
    return marks;
}

template <std::size_t Count>
std::array<float, Count> read_coordinates(const json::Value& value) {
    if (value.list().size() != Count) value.fail("it must be a list of " + std::to_string(Count) + " numbers");
    std::array<float, Count> numbers{};
    std::size_t i = 0;
    for (const json::Value number : value) numbers[i++] = read_coordinate(number);
    return numbers;
}

}  // namespace

void check_version(const json::Value& version, int newest) {
    const int found = version.integer(1, std::numeric_limits<int>::max());
    if (found > newest)
        version.fail("format version " + std::to_string(found) +
                     " is from a newer Flipsheet; this one reads up to version " + std::to_string(newest));
}

Vec2 read_vec2(const json::Value& value) {
    const auto [x, y] = read_coordinates<2>(value);
    return {x, y};
}

std::uint64_t read_hash(const json::Value& value) {
    const std::string_view text = value.text();
    std::uint64_t hash = 0;
    if (text.size() != 16 || std::from_chars(text.data(), text.data() + 16, hash, 16).ptr != text.data() + 16)
        value.fail("it must be 16 hexadecimal digits");
    return hash;
}

Direction read_direction(const json::Value& value) {
    if (!value) return Direction::forward;
    const std::string name = squeezed(value.text());
    for (std::size_t i = 0; i < direction_names.size(); ++i)
        if (direction_names[i] == name) return static_cast<Direction>(i);
    value.fail(in_quotes(value.text()) + " is not forward, reverse, pingpong or pingpong_reverse");
}

Playback read_playback(const json::Value& clip) {
    Playback playback;
    if (const auto time = clip["frame_time"]) playback.frame_time = time.parsed(parse_frame_time);
    playback.direction = read_direction(clip["direction"]);
    playback.loop_from = static_cast<std::size_t>(clip["loop_from"].integer_or(0, 0, limits::steps));
    playback.then = clip["then"].text_or();
    playback.additive = clip["additive"].flag_or(false);
    if (const auto speed = clip["ground_speed"]) playback.ground_speed = read_coordinate(speed);
    return playback;
}

StepSettings read_step_settings(const json::Value& step) {
    StepSettings settings;
    if (const auto hold = step["hold"]) settings.hold = hold.parsed(parse_hold);
    if (const auto offset = step["offset"]) settings.offset = read_vec2(offset);
    for (const json::Value event : step["events"].list())
        settings.events.push_back({std::string(event["name"].text()), event["value"].text_or()});
    for (const json::Value box : step["boxes"].list()) {
        const auto [x, y, w, h] = read_coordinates<4>(box["rect"]);
        if (w < 0 || h < 0) box["rect"].fail("a box cannot have a negative size");
        settings.boxes.push_back({std::string(box["name"].text()), {x, y, w, h}});
    }
    for (const json::Value point : step["points"].list())
        settings.points.push_back({std::string(point["name"].text()), read_vec2(point["at"]),
                                   point["angle"] ? read_coordinate(point["angle"]) : 0});
    settings.flags = read_named_marks(step["flags"]);
    settings.behind = read_named_marks(step["behind"]);
    return settings;
}

}  // namespace flipsheet
