// An atlas is what the editor exports: pages, the frames on them, and clips.
//
//     const auto atlas = flipsheet::Atlas::load("hero.json");
//     for (const auto& clip : atlas.clips()) std::cout << clip.name << '\n';
#pragma once

#include <flipsheet/error.hpp>
#include <flipsheet/geometry.hpp>
#include <flipsheet/read_file.hpp>
#include <flipsheet/time.hpp>

#include <array>
#include <cstddef>
#include <memory>
#include <tuple>
#include <utility>
#include <vector>

namespace flipsheet {

struct Page {
    std::string image;  ///< Relative to the atlas file, in UTF-8.
    Size size;
    std::optional<std::uint64_t> hash;  ///< XXH3-64 of the RGBA bytes.
    bool premultiplied = false;         ///< Its file holds colours that are multiplied by their alpha.
};

/// How much of each side of an untrimmed frame keeps its size when the frame is drawn at another: nine-slice.
struct Borders {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    bool operator==(const Borders&) const = default;

    bool fit(Size size) const {
        return left >= 0 && top >= 0 && right >= 0 && bottom >= 0 && left <= size.w - right && top <= size.h - bottom;
    }
};

/// A part of a diced frame. All in a page's pixels.
struct FramePiece {
    std::size_t page = 0;
    Rect rect;             ///< Its corner on the page, and its upright size.
    bool rotated = false;  ///< As a frame's.
    int x = 0;             ///< Where it lies in the trimmed frame.
    int y = 0;
    bool operator==(const FramePiece&) const = default;
};

struct Frame {
    std::string name;
    std::size_t page = 0;
    Rect rect;             ///< Its corner on the page and its upright, trimmed size. Empty for a blank frame.
    bool rotated = false;  ///< Stored turned clockwise, so that it covers `rect.h` by `rect.w` pixels.
    Vec2 trim;             ///< Where `rect` lies in the untrimmed frame.
    Size size;             ///< Untrimmed.
    Vec2 pivot;
    std::string mirror_of;  ///< The frame that this one was mirrored from, if any.
    Borders borders;        ///< All zero when it has none.
    /// A page's pixels to one of the frame's. Only `rect` and `pieces` are in a page's.
    float scale = 1;
    /// Of a diced frame, whose `rect` then gives only its size.
    std::vector<FramePiece> pieces;
};

/// Boxes and points are in the untrimmed frame's pixels. Several may share a name.
struct Box {
    std::string name;
    RectF rect;
    bool operator==(const Box&) const = default;
};

struct Point {
    std::string name;
    Vec2 position;
    float angle = 0;  ///< Clockwise degrees, by which to turn what hangs on it. A mirrored clip has the negative.
    bool operator==(const Point&) const = default;

    /// So that `auto& [name, position] = point` binds those two.
    template <std::size_t Index>
    auto& get() noexcept {
        return std::get<Index>(std::tie(name, position));
    }
    template <std::size_t Index>
    const auto& get() const noexcept {
        return std::get<Index>(std::tie(name, position));
    }
};

/// A mark that is no more than its name.
struct NamedMark {
    std::string name;
    bool operator==(const NamedMark&) const = default;
};

struct AuthoredEvent {
    std::string name;
    std::string value;
    bool operator==(const AuthoredEvent&) const = default;
};

/// What the artist sets on a step, beside its frame.
struct StepSettings {
    TimeSpec hold = single_hold;
    Vec2 offset;
    std::vector<AuthoredEvent> events;
    std::vector<Box> boxes;
    std::vector<Point> points;
    std::vector<NamedMark> flags;
    std::vector<NamedMark> behind;  ///< The slots that this step draws behind the body.
    bool operator==(const StepSettings&) const = default;
};

struct Step : StepSettings {
    std::size_t frame = 0;  ///< An index into `Atlas::frames()`.
};

enum class Direction : std::uint8_t { forward, reverse, pingpong, pingpong_reverse };

/// How a clip's steps are played.
struct Playback {
    TimeSpec frame_time;
    Direction direction = Direction::forward;
    int repeat = 0;             ///< One-way passes; 0 is endless.
    std::size_t loop_from = 0;  ///< A position in play order: the steps before it play once.
    std::string then;           ///< The clip that follows. Needs a finite `repeat`.
    bool additive = false;      ///< Its light is added to what lies behind it.
    float ground_speed = 0;     ///< The pixels a second at which to move it, so that its feet do not slide.
    bool operator==(const Playback&) const = default;

    bool reversed() const { return direction == Direction::reverse || direction == Direction::pingpong_reverse; }
    bool pingpong() const { return direction == Direction::pingpong || direction == Direction::pingpong_reverse; }
};

struct Clip : Playback {
    std::string name;
    std::vector<Step> steps;
    std::string mirror_of;  ///< The clip that this one was mirrored from, if any.
};

/// Clockwise on the screen.
enum class Facing : std::uint8_t { right, down_right, down, down_left, left, up_left, up, up_right };
inline constexpr std::size_t facing_count = 8;
inline constexpr std::array<std::string_view, facing_count> facing_names{"right", "down_right", "down", "down_left",
                                                                         "left",  "up_left",    "up",   "up_right"};

/// Clips that are one action, seen from several sides.
struct ClipSet {
    std::string name;
    std::array<std::string, facing_count> clips;  ///< By `Facing`; empty where it has none.
    bool operator==(const ClipSet&) const = default;
};

/// One choice for a slot: a frame to draw with each of the body's that it covers, on the same pivot.
struct Look {
    static constexpr std::uint32_t no_frame = 0xFFFFFFFF;

    std::string name;
    std::size_t first = 0;              ///< The body's frame that `frames[0]` goes with; the others follow.
    std::vector<std::uint32_t> frames;  ///< Indices into `Atlas::frames()`, as `first` is.
    bool operator==(const Look&) const = default;

    std::uint32_t frame_for(std::size_t body) const noexcept {
        return body - first < frames.size() ? frames[body - first] : no_frame;
    }
    void set_frame(std::size_t body, std::size_t frame) {
        if (frames.empty()) first = body;
        if (body < first) frames.insert(frames.begin(), std::exchange(first, body) - body, no_frame);
        if (body - first >= frames.size()) frames.resize(body - first + 1, no_frame);
        frames[body - first] = static_cast<std::uint32_t>(frame);
    }
};

/// A layer of a character. Those behind the body are drawn in their order, then the body, then the others in theirs.
struct OutfitSlot {
    std::string name;
    bool behind = false;  ///< On every step.
    std::vector<Look> looks;
    bool operator==(const OutfitSlot&) const = default;

    bool is_behind(const StepSettings& step) const noexcept {
        for (const NamedMark& mark : step.behind)
            if (mark.name == name) return true;
        return behind;
    }
};

struct AtlasData {
    std::vector<Page> pages;
    std::vector<Frame> frames;
    std::vector<Clip> clips;
    std::vector<ClipSet> sets;
    std::vector<OutfitSlot> slots;
    /// Of an atlas of several projects: what each one's names begin with, before a slash.
    std::vector<std::string> characters;
};

namespace detail {
struct AtlasState;
struct Schedule;
}  // namespace detail

/// Immutable and cheap to copy: copies share their data.
class Atlas {
public:
    /// Throws `Error` when the data contradicts itself.
    explicit Atlas(AtlasData data);

    /// `load` and `parse` throw `Error`; `try_load` and `try_parse` return it.
    static Atlas load(const std::filesystem::path& path, const ReadFile& read = {});
    static Result<Atlas> try_load(const std::filesystem::path& path, const ReadFile& read = {});
    static Atlas parse(std::string_view json);
    static Result<Atlas> try_parse(std::string_view json);

    const std::vector<Page>& pages() const noexcept;
    const std::vector<Frame>& frames() const noexcept;
    const std::vector<Clip>& clips() const noexcept;
    const std::vector<ClipSet>& sets() const noexcept;
    const std::vector<OutfitSlot>& slots() const noexcept;

    /// Null when there is none of that name.
    const Frame* find_frame(std::string_view name) const noexcept;
    const Clip* find_clip(std::string_view name) const noexcept;

    /// The position in `frames()` of the frame of that name.
    std::optional<std::size_t> frame_index(std::string_view name) const noexcept;

    /// True for copies of one atlas.
    bool operator==(const Atlas&) const = default;

private:
    friend class Player;
    const detail::Schedule* find_schedule(std::string_view name) const noexcept;

    std::shared_ptr<const detail::AtlasState> state_;
};

}  // namespace flipsheet

template <>
struct std::tuple_size<flipsheet::Point> : std::integral_constant<std::size_t, 2> {};
template <std::size_t Index>
struct std::tuple_element<Index, flipsheet::Point>
    : std::tuple_element<Index, std::pair<std::string, flipsheet::Vec2>> {};
