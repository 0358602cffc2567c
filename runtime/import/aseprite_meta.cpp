// The tags, slices and user data of Aseprite's JSON.
#include "foreign_atlas.hpp"

#include "runtime/atlas/atlas_json.hpp"
#include "runtime/base/files.hpp"
#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"
#include "runtime/import/naming.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace flipsheet::detail {
namespace {

std::size_t read_frame_number(const json::Value& value) {
    return static_cast<std::size_t>(value.integer(0, std::numeric_limits<int>::max() - 1));
}

/// A tag's first frame and its last, as its sprite counts them.
struct TagSpan {
    std::size_t from = 0;
    std::size_t to = 0;

    explicit TagSpan(const json::Value& tag) : from(read_frame_number(tag["from"])), to(read_frame_number(tag["to"])) {
        if (to < from) tag.fail("it ends before it starts");
    }
    std::size_t size() const { return to - from + 1; }
};

/// Aseprite counts a sprite's own frames, and lists all of its tags. Those frames are not the sheet's when it holds
/// several sprites or layers, only some tags, or no empty frames; the entries' names are then the only guide.
class FrameNumbers {
public:
    FrameNumbers(const std::vector<Frame>& frames, const json::Value& tags) {
        bool rising = true;
        bool marked = true;
        NumberedName last;
        for (std::size_t i = 0; i < frames.size(); ++i) {
            NumberedName name = split_number(frames[i].name);
            const bool follows = name.number && (i == 0 || (last.number && *name.number > *last.number));
            restarts_ = restarts_ || (!follows && name.number == 0 && last.number);
            rising = rising && follows && (i == 0 || name.prefix == last.prefix);
            marked = marked && name.prefix.find('#') != std::string::npos;
            numbers_.push_back(static_cast<std::size_t>(name.number.value_or(0)));
            named_[name.prefix.substr(name.prefix.rfind('#') + 1)].push_back(i);
            last = std::move(name);
        }
        bool too_short = false;
        bool is_one_tag = false;
        std::unordered_map<std::string, TagSpan> spans;
        for (const json::Value tag : tags.list()) {
            const TagSpan span = spans.emplace(tag["name"].text_or(), tag).first->second;
            too_short = too_short || span.to >= frames.size();
            is_one_tag = is_one_tag || (rising && span.from == numbers_.front() && span.to == numbers_.back());
        }
        const bool gaps = rising && numbers_.back() - numbers_.front() >= numbers_.size();
        if (too_short && (marked || !gaps) && number_by_tags(spans)) return;
        excerpt_ = too_short && is_one_tag && numbers_.front() > 0;
        if (!gaps && !excerpt_) std::iota(numbers_.begin(), numbers_.end(), 0);
    }

    /// The first entry that is this frame of the sprite or a later one.
    std::size_t position(std::size_t number) const {
        return static_cast<std::size_t>(std::lower_bound(numbers_.begin(), numbers_.end(), number) - numbers_.begin());
    }

    /// Nothing for a tag that was plainly not exported.
    std::optional<std::vector<std::size_t>> frames_of(const std::string& tag, TagSpan span) {
        std::vector<std::size_t> frames(position(span.to + 1) - position(span.from));
        std::iota(frames.begin(), frames.end(), position(span.from));
        const auto named = named_.find(tag);
        if (named != named_.end() && (named->second.size() == span.size() || only_names_)) {
            displaced_ = displaced_ || frames != named->second;
            return named->second;
        }
        if (only_names_) return std::vector<std::size_t>{};
        if (excerpt_ && named == named_.end() && (frames.empty() || frames.size() == numbers_.size()) &&
            frames.size() < span.size())
            return {};
        guessed_ = guessed_ || (restarts_ && !excerpt_);
        return frames;
    }

    bool guessed() const { return guessed_; }
    /// Whether a tag's entries are not where its frames' numbers point, which slices and cels go by.
    bool displaced() const { return displaced_; }

private:
    /// False unless every entry is named after a tag.
    bool number_by_tags(const std::unordered_map<std::string, TagSpan>& spans) {
        // The sheet may be one stretch of the sprite. This is where that could start.
        std::int64_t earliest = 0;
        std::int64_t latest = std::numeric_limits<int>::max();
        bool whole_tags = true;
        std::vector<std::size_t> numbers(numbers_.size());
        for (const auto& [name, entries] : named_) {
            const auto tag = spans.find(name);
            if (tag == spans.end() || entries.size() > tag->second.size()) return false;
            const TagSpan span = tag->second;
            earliest = std::max(earliest, static_cast<std::int64_t>(span.from - entries.front()));
            latest = std::min(latest, static_cast<std::int64_t>(span.to - entries.back()));
            whole_tags = whole_tags && entries.size() == span.size();
            for (std::size_t i = 0; i < entries.size(); ++i) numbers[entries[i]] = span.from + i;
        }
        const bool in_order = std::adjacent_find(numbers.begin(), numbers.end(), std::greater_equal{}) == numbers.end();
        excerpt_ = earliest == latest || (whole_tags && in_order);
        only_names_ = !excerpt_;
        if (earliest == latest || only_names_) std::iota(numbers.begin(), numbers.end(), excerpt_ ? earliest : 0);
        numbers_ = std::move(numbers);
        return true;
    }

    std::vector<std::size_t> numbers_;  ///< For each entry, the sprite's frame. Rising.
    std::unordered_map<std::string, std::vector<std::size_t>> named_;
    bool excerpt_ = false;     ///< The sheet holds some of the tags, and `numbers_` is sure.
    bool only_names_ = false;  ///< It holds part of the sprite, and `numbers_` is unknown.
    bool restarts_ = false;
    bool guessed_ = false;
    bool displaced_ = false;
};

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
    std::string absent;
    for (const json::Value item : tags.list()) {
        const TagSpan span{item};
        const std::string name = item["name"].text_or();
        auto frames = numbers.frames_of(name, span);
        if (!frames) {
            absent += (absent.empty() ? "" : ", ") + in_quotes(name);
            continue;
        }
        const std::size_t found = frames->size();
        limits::check_steps(steps += found);
        timeline.tags.push_back({name, std::move(*frames), read_direction(item["direction"]),
                                 read_repeat(item["repeat"]), user_text(item, timeline)});
        if (found > 0 && found < span.size())
            file.warnings.push_back("the tag " + in_quotes(name) + " has " + std::to_string(span.size()) +
                                    " frames, but the sheet holds only " + std::to_string(found) +
                                    " of them; export it with its empty frames");
    }
    if (!absent.empty()) file.remarks.push_back("it lists tags that were not exported to it: " + absent);
    if (numbers.guessed())
        file.warnings.emplace_back(
            "the sheet seems to hold several sprites or layers, but its tags were counted from its first frame; "
            "export it with the item filename {tag}:{tagframe}, or open the .aseprite files");
}

constexpr int farthest = limits::coordinate / 2;

Rect read_rect(const json::Value& rect) {
    return {rect["x"].integer(-farthest, farthest), rect["y"].integer(-farthest, farthest),
            rect["w"].integer(0, farthest), rect["h"].integer(0, farthest)};
}

void read_slices(const json::Value& slices, const FrameNumbers& numbers, Timeline& timeline) {
    for (const json::Value item : slices.list()) {
        Timeline::Slice& slice = timeline.slices.emplace_back(Timeline::Slice{item["name"].text_or(), {}});
        if (!user_text(item, timeline).empty()) timeline.leave_out("the user data of slices");
        for (const json::Value key : item["keys"].list()) {
            slice.keys.push_back({numbers.position(read_frame_number(key["frame"])), read_rect(key["bounds"])});
            if (const json::Value pivot = key["pivot"])
                slice.keys.back().pivot =
                    Vec2{pivot["x"].number(-farthest, farthest), pivot["y"].number(-farthest, farthest)};
            if (const json::Value centre = key["center"]) {
                const auto rect = attempt([&] { return read_rect(centre); });
                if (rect) slice.keys.back().centre = *rect;
                if (!rect) timeline.leave_out("nine-slice borders that are not a rectangle");
            }
        }
    }
}

}  // namespace

void read_aseprite_meta(const json::Value& meta, Timeline& timeline, AtlasFile& file) {
    FrameNumbers numbers{file.data.frames, meta["frameTags"]};
    read_tags(meta["frameTags"], numbers, timeline, file);
    read_slices(meta["slices"], numbers, timeline);
    bool by_number = !timeline.slices.empty();
    for (const json::Value layer : meta["layers"].list()) {
        if (!user_text(layer, timeline).empty()) timeline.leave_out("the user data of layers");
        for (const json::Value cel : layer["cels"].list()) {
            const std::size_t number = read_frame_number(cel["frame"]);
            const std::string_view text = user_text(cel, timeline);
            by_number = by_number || !text.empty();
            if (!text.empty() && numbers.position(number) < numbers.position(number + 1))
                timeline.frames[numbers.position(number)].texts.push_back(text);
        }
    }
    if (by_number && numbers.displaced())
        file.warnings.emplace_back(
            "its slices and user data may be on the wrong frames, since the sheet is not one sprite's frames in "
            "order; export the whole sprite, or open the .aseprite file");
}

}  // namespace flipsheet::detail
