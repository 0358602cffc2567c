// The tags, slices and user data of Aseprite's JSON.
#include "foreign_atlas.hpp"

#include "runtime/atlas/atlas_json.hpp"
#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"
#include "runtime/import/naming.hpp"

#include <algorithm>
#include <cmath>

namespace flipsheet::detail {
namespace {

/// Aseprite counts a sprite's own frames. Those are not the sheet's when it holds several sprites or layers, or
/// leaves out empty frames; the entries' names are then the only guide.
class FrameNumbers {
public:
    explicit FrameNumbers(const std::vector<Frame>& frames) {
        bool rising = true;
        NumberedName last;
        for (std::size_t i = 0; i < frames.size(); ++i) {
            NumberedName name = split_number(frames[i].name);
            const bool follows = name.number && (i == 0 || (last.number && *name.number > *last.number));
            restarts_ = restarts_ || (!follows && name.number == 0 && last.number);
            rising = rising && follows && (i == 0 || name.prefix == last.prefix);
            numbers_.push_back(static_cast<std::size_t>(name.number.value_or(0)));
            named_[name.prefix.substr(name.prefix.rfind('#') + 1)].push_back(i);
            last = std::move(name);
        }
        gaps_ = rising && numbers_.back() - numbers_.front() >= numbers_.size();
        if (!gaps_)
            for (std::size_t i = 0; i < numbers_.size(); ++i) numbers_[i] = i;
    }

    /// The first entry that is this frame of the sprite or a later one.
    std::size_t position(std::size_t number) const {
        return static_cast<std::size_t>(std::lower_bound(numbers_.begin(), numbers_.end(), number) - numbers_.begin());
    }

    std::vector<std::size_t> frames_of(const std::string& tag, std::size_t from, std::size_t to) {
        const auto named = named_.find(tag);
        if (named != named_.end() && named->second.size() == to - from + 1) return named->second;
        guessed_ = guessed_ || restarts_;
        std::vector<std::size_t> frames;
        for (std::size_t i = position(from), end = position(to + 1); i < end; ++i) frames.push_back(i);
        return frames;
    }

    bool guessed() const { return guessed_; }

private:
    std::vector<std::size_t> numbers_;
    std::unordered_map<std::string, std::vector<std::size_t>> named_;
    bool gaps_ = false;
    bool restarts_ = false;
    bool guessed_ = false;
};

std::size_t read_frame_number(const json::Value& value) {
    return static_cast<std::size_t>(value.integer(0, std::numeric_limits<int>::max() - 1));
}

/// Aseprite writes it as text.
int read_repeat(const json::Value& value) {
    if (value.kind() != json::Kind::string) return value.integer_or(0, 0, limits::repeat);
    const auto count = parse_number(value.text());
    if (!count || *count < 0 || *count > limits::repeat || *count != std::floor(*count))
        value.fail(in_quotes(value.text()) + " is not a whole number from 0 to 1,000,000");
    return static_cast<int>(*count);
}

std::string_view user_text(const json::Value& owner, Timeline& timeline) {
    if (owner["properties"].size() > 0) timeline.leave_out("user properties");
    return owner["data"].kind() == json::Kind::string ? owner["data"].text() : std::string_view{};
}

void read_tags(const json::Value& tags, FrameNumbers& numbers, Timeline& timeline, AtlasFile& file) {
    std::size_t steps = 0;
    for (const json::Value item : tags.list()) {
        const std::size_t from = read_frame_number(item["from"]);
        const std::size_t to = read_frame_number(item["to"]);
        if (to < from) item.fail("it ends before it starts");
        const std::string name = item["name"].text_or();
        timeline.tags.push_back({name, numbers.frames_of(name, from, to), read_direction(item["direction"]),
                                 read_repeat(item["repeat"]), user_text(item, timeline)});
        const std::size_t found = timeline.tags.back().frames.size();
        limits::check_steps(steps += found);
        if (found > 0 && found <= to - from)
            file.warnings.push_back("the tag " + in_quotes(name) + " has " + std::to_string(to - from + 1) +
                                    " frames, but the sheet holds only " + std::to_string(found) + " of them");
    }
    if (numbers.guessed())
        file.warnings.emplace_back(
            "the sheet seems to hold several sprites or layers, but its tags were counted from its first frame; "
            "export it with the item filename {tag}:{tagframe}, or open the .aseprite files");
}

void read_slices(const json::Value& slices, const FrameNumbers& numbers, Timeline& timeline) {
    constexpr int farthest = limits::coordinate / 2;
    for (const json::Value item : slices.list()) {
        Timeline::Slice& slice = timeline.slices.emplace_back(Timeline::Slice{item["name"].text_or(), {}});
        if (!user_text(item, timeline).empty()) timeline.leave_out("the user data of slices");
        for (const json::Value key : item["keys"].list()) {
            const json::Value bounds = key["bounds"];
            slice.keys.push_back({numbers.position(read_frame_number(key["frame"])),
                                  {bounds["x"].integer(-farthest, farthest), bounds["y"].integer(-farthest, farthest),
                                   bounds["w"].integer(0, farthest), bounds["h"].integer(0, farthest)},
                                  {}});
            if (const json::Value pivot = key["pivot"])
                slice.keys.back().pivot =
                    Vec2{pivot["x"].number(-farthest, farthest), pivot["y"].number(-farthest, farthest)};
            if (key["center"]) timeline.leave_out("nine-slice borders");
        }
    }
}

}  // namespace

void read_aseprite_meta(const json::Value& meta, Timeline& timeline, AtlasFile& file) {
    FrameNumbers numbers{file.data.frames};
    read_tags(meta["frameTags"], numbers, timeline, file);
    read_slices(meta["slices"], numbers, timeline);
    for (const json::Value layer : meta["layers"].list()) {
        if (!user_text(layer, timeline).empty()) timeline.leave_out("the user data of layers");
        for (const json::Value cel : layer["cels"].list()) {
            const std::size_t number = read_frame_number(cel["frame"]);
            const std::string_view text = user_text(cel, timeline);
            if (!text.empty() && numbers.position(number) < numbers.position(number + 1))
                timeline.frames[numbers.position(number)].texts.push_back(text);
        }
    }
}

}  // namespace flipsheet::detail
