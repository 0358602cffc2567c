#include "core/clips/clip_spec.hpp"

#include "core/base/names.hpp"
#include "core/clips/clip_edits.hpp"
#include "core/clips/clip_names.hpp"
#include "core/project/lookup.hpp"

#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"

namespace flipsheet::core {
namespace {

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(trimmed(text.substr(0, end)));
        text.remove_prefix(end + 1);
    }
    parts.push_back(trimmed(text));
    return parts;
}

std::size_t read_number(const std::string& text, const std::string& whole) {
    if (!is_digits(text)) throw Error(in_quotes(whole) + " is not a frame number or a range such as 0-5");
    if (text.size() > 9) throw Error("there is no frame " + text);
    return std::stoul(text);
}

std::vector<std::size_t> read_frames(std::string_view text) {
    std::vector<std::size_t> frames;
    for (const std::string& item : split(text, ',')) {
        const auto dash = item.find('-');
        const std::size_t first = read_number(trimmed(item.substr(0, dash)), item);
        const std::size_t last = dash == std::string::npos ? first : read_number(trimmed(item.substr(dash + 1)), item);
        const std::size_t count = std::max(first, last) - std::min(first, last) + 1;
        limits::check_steps(frames.size() + count);
        for (std::size_t i = 0; i < count; ++i) frames.push_back(first < last ? first + i : first - i);
    }
    return frames;
}

Retiming read_modes(std::span<const std::string> modes) {
    bool reverse = false;
    bool pingpong = false;
    std::optional<int> repeat;
    for (const std::string& typed : modes) {
        const std::string mode = squeezed(typed);
        const auto set_repeat = [&](int value) {
            if (repeat && *repeat != value) throw Error("give only one of loop, once and xN");
            repeat = value;
        };
        if (mode == "reverse") {
            reverse = true;
        } else if (mode == "pingpong" || mode == "ping-pong") {
            pingpong = true;
        } else if (mode == "loop" || mode == "once") {
            set_repeat(mode == "loop" ? 0 : repeat_once);
        } else if (mode.starts_with('x') && is_digits(mode.substr(1))) {
            const int count = mode.size() > 9 ? 0 : std::stoi(mode.substr(1));
            if (count < 1 || count > limits::repeat) throw Error(in_quotes(typed) + " is not from x1 to x1000000");
            set_repeat(count);
        } else {
            throw Error(in_quotes(typed) + " is not a mode: use loop, once, xN, reverse or pingpong");
        }
    }
    Retiming read{.repeat = repeat};
    if (pingpong || reverse) read.direction = static_cast<Direction>((pingpong ? 2 : 0) + (reverse ? 1 : 0));
    return read;
}

void set_pace(ProjectClip& clip, TimeSpec frame_time) {
    const auto before = static_cast<double>(step_time(clip.frame_time).count());
    for (ProjectStep& step : clip.steps)
        if (step.hold.unit != TimeSpec::Unit::times)
            step.hold = parse_hold(
                'x' + rounded_text(static_cast<double>(step_time(clip.frame_time, step.hold).count()) / before, 6));
    clip.frame_time = frame_time;
}

}  // namespace

ClipSpec parse_clip_spec(std::string_view text) {
    try {
        const auto equals = text.rfind('=');
        if (equals == std::string_view::npos)
            throw Error("write it as NAME=FRAMES[@TIME][:MODE], such as run=0-5@12fps");
        ClipSpec spec{checked_name(text.substr(0, equals))};
        const auto parts = split(text.substr(equals + 1), ':');
        const auto at = parts[0].find('@');
        spec.frames = read_frames(parts[0].substr(0, at));
        if (at != std::string::npos) spec.playback.frame_time = parse_frame_time(parts[0].substr(at + 1));
        const Retiming modes = read_modes(std::span{parts}.subspan(1));
        spec.playback.repeat = modes.repeat.value_or(0);
        spec.playback.direction = modes.direction.value_or(Direction::forward);
        return spec;
    } catch (const Error& error) {
        throw Error({}, "clip " + in_quotes(text), error.reason());
    }
}

void add_clip(Project& project, const ClipSpec& spec) {
    std::vector<const SourceFrame*> frames;
    for (const auto& source : project.sources)
        for (const SourceFrame& frame : source->frames)
            if (frame.state == SourceFrame::State::present) frames.push_back(&frame);
    ProjectClip clip{{spec.playback}, spec.name};
    for (const std::size_t number : spec.frames) {
        if (number >= frames.size() || frames[number]->deleted)
            throw Error({}, "clip " + in_quotes(spec.name),
                        "there is no frame " + std::to_string(number) +
                            (frames.empty() ? "" : "; they run from 0 to " + std::to_string(frames.size() - 1)));
        clip.steps.push_back({{}, frames[number]->id});
    }
    if (const auto index = find_clip(project, spec.name)) {
        project.clips[*index] = std::move(clip);
    } else {
        project.clips.emplace_back(std::move(clip));
    }
    check_limits(project);
}

Retiming parse_retiming(std::string_view text) {
    try {
        const auto parts = split(text, ':');
        const auto at = parts[0].rfind('@');
        Retiming retiming = read_modes(std::span{parts}.subspan(1));
        retiming.glob = trimmed(parts[0].substr(0, at));
        if (at != std::string::npos) retiming.frame_time = parse_frame_time(parts[0].substr(at + 1));
        if (retiming.glob.empty() || (at == std::string::npos && parts.size() == 1))
            throw Error("write it as GLOB[@TIME][:MODE], with a time or a mode, such as *Hit*@20fps:once");
        return retiming;
    } catch (const Error& error) {
        throw Error({}, in_quotes(text), error.reason());
    }
}

bool retime_clips(Project& project, const Retiming& retiming) {
    const Glob glob{retiming.glob};
    std::unordered_set<std::string> originals;
    for (const auto& clip : project.clips)
        if (glob.match(clip->name)) originals.insert(clip->mirror_of.empty() ? clip->name : clip->mirror_of);
    for (auto& shared : project.clips) {
        if (!originals.contains(shared->name)) continue;
        ProjectClip& clip = shared.edit();
        clip.mark_touched();
        if (retiming.frame_time) set_pace(clip, *retiming.frame_time);
        if (retiming.repeat) set_repeat(clip, *retiming.repeat);
        clip.direction = retiming.direction.value_or(clip.direction);
    }
    check_limits(project);
    return !originals.empty();
}

}  // namespace flipsheet::core
