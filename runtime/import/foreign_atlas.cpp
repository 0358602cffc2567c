// The JSON of TexturePacker and Aseprite, and of the tools that follow them.
#include "foreign_atlas.hpp"

#include "runtime/atlas/atlas_json.hpp"
#include "runtime/base/files.hpp"
#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"
#include "runtime/import/naming.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace flipsheet::detail {
namespace {

/// Takes off Aseprite's inner padding. What overruns the untrimmed frame stays, since engines draw it.
void settle_rect(Frame& frame, const json::Value& entry) {
    const json::Value kept = entry["spriteSourceSize"];
    Rect& rect = frame.rect;
    if (kept["w"] && kept["h"]) {
        const Size size{kept["w"].integer(0, limits::image_side), kept["h"].integer(0, limits::image_side)};
        // Some packers give a rotated frame's size as it is stored.
        if (frame.rotated && size == Size{rect.h, rect.w}) std::swap(rect.w, rect.h);
        if (const int padding = (rect.w - size.w) / 2;
            padding > 0 && Size{rect.w - 2 * padding, rect.h - 2 * padding} == size)
            rect = {rect.x + padding, rect.y + padding, size.w, size.h};
    }
    // Some packers repeat an untrimmed frame's place on the page there, which engines ignore.
    const bool fills_frame = !entry["sourceSize"] || frame.size == Size{rect.w, rect.h};
    const json::Value trimmed = entry["trimmed"];
    if (fills_frame && (trimmed.kind() == json::Kind::boolean ? !trimmed.flag_or(true) : !entry["sourceSize"]))
        frame.trim = {};
    if (rect.empty()) rect = {};
}

/// Cuts off what lies past the edge of the page, unless all does. Returns whether it did.
bool clip_to_page(Frame& frame, Size page) {
    const Rect stored = stored_rect(frame);
    const int left = std::max(-stored.x, 0);
    const int top = std::max(-stored.y, 0);
    const int right = page == Size{} ? 0 : std::max(stored.right() - page.w, 0);
    const int bottom = page == Size{} ? 0 : std::max(stored.bottom() - page.h, 0);
    const Rect seen{stored.x + left, stored.y + top, stored.w - left - right, stored.h - top - bottom};
    if (seen.empty() || seen == stored) return false;
    frame.rect = frame.rotated ? Rect{seen.x, seen.y, seen.h, seen.w} : seen;
    frame.trim = frame.trim + (frame.rotated ? Vec2{top, right} : Vec2{left, top});
    return true;
}

/// Aseprite's tags count frames in file order, which is lost when a formatter sorts an object's keys as text. So
/// entries that are numbered alike go back into the order of their numbers.
void order_by_numbers(std::vector<Entry>& entries) {
    std::map<std::pair<std::string, std::string>, std::vector<std::pair<int, std::size_t>>> runs;
    for (std::size_t i = 0; i < entries.size(); ++i)
        if (const NumberedName name = split_number(entries[i].name); name.number)
            runs[{name.folder, name.prefix}].emplace_back(*name.number, i);
    for (const auto& [name, places] : runs) {
        auto sorted = places;
        std::sort(sorted.begin(), sorted.end());
        const auto same_number = [](auto a, auto b) { return a.first == b.first; };
        if (sorted == places || std::adjacent_find(sorted.begin(), sorted.end(), same_number) != sorted.end()) continue;
        std::vector<Entry> members;
        members.reserve(sorted.size());
        for (const auto& [number, index] : sorted) members.push_back(std::move(entries[index]));
        for (std::size_t i = 0; i < members.size(); ++i) entries[places[i].second] = std::move(members[i]);
    }
}

/// `"a"`, or `"a" and 2 more`.
std::string first_of(const std::vector<std::string>& names) {
    return in_quotes(names[0]) + (names.size() > 1 ? " and " + std::to_string(names.size() - 1) + " more" : "");
}

std::optional<Vec2> read_anchor(const json::Value& entry, Size size) {
    const json::Value anchor = entry["anchor"] ? entry["anchor"] : entry["pivot"];
    if (!anchor) return {};
    const auto pixels = [](const json::Value& fraction, int side) {
        const double most = static_cast<double>(limits::coordinate) / std::max(side, 1);
        return fraction.number(-most, most) * side;
    };
    return Vec2{pixels(anchor["x"], size.w), pixels(anchor["y"], size.h)};
}

class ForeignReader {
public:
    ForeignReader(const std::filesystem::path& path, const ReadFile& read) : path_(path), read_(read) {}

    AtlasFile read(const json::Value& root) {
        add_pack(root, path_);
        add_related(root["meta"]["related_multi_packs"]);
        if (file_.data.frames.empty()) root["frames"].fail("the atlas holds no frames");
        read_aseprite_meta(root["meta"], timeline_, file_);
        timeline_.play_inner_tags();
        const bool by_position = !timeline_.tags.empty() || (timed_ && animations_.empty());
        add_animations();
        if (timeline_.tags.empty()) tag_by_names();
        if (!clipped_.empty())
            file_.warnings.push_back("clipped where they run past the edge of their page: " + first_of(clipped_) +
                                     "; export the atlas and its image again together");
        if (!repeated_.empty() && !by_position)
            file_.warnings.push_back("a second frame of one name takes ~2, and does not join the first one's clip: " +
                                     first_of(repeated_) + "; give each its own name");
        if (timed_) timeline_.remark_on_untagged(file_.remarks);

        TimelineClips made = clips_of(std::move(timeline_));
        file_.data.clips = std::move(made.clips);
        file_.warnings.insert(file_.warnings.end(), made.warnings.begin(), made.warnings.end());
        for (std::size_t i = 0; i < made.pivots.size(); ++i) {
            if (!file_.pivots[i]) file_.pivots[i] = made.pivots[i];
            file_.data.frames[i].pivot = file_.pivots[i].value_or(default_pivot(file_.data.frames[i].size));
        }
        add_borders(made.centres);
        return std::move(file_);
    }

private:
    void add_pack(const json::Value& root, const std::filesystem::path& path) {
        std::vector<Page>& pages = file_.data.pages;
        const std::size_t first_page = pages.size();
        std::vector<Entry> entries;
        read_pages(root, pages, entries);
        limits::check_frames(file_.data.frames.size() + entries.size());
        const json::Value app = root["meta"]["app"];
        const bool from_aseprite = root["meta"]["frameTags"] || (app.kind() == json::Kind::string &&
                                                                 app.text().find("aseprite") != std::string::npos);
        if (from_aseprite && root["frames"].kind() == json::Kind::object) order_by_numbers(entries);
        if (pages.size() > most_pages) throw Error("the atlas is over the limit of 4,096 pages");
        for (std::size_t i = first_page; i < pages.size() && !path.empty(); ++i) {
            pages[i].image = find_image(path, pages[i].image, pages.size() == first_page + 1, read_, file_.remarks);
            if (first_page > 0 && path != path_)
                pages[i].image =
                    to_utf8(beside(path, pages[i].image).lexically_proximate(path_.lexically_normal().parent_path()));
        }
        note_scale(root["meta"]["scale"]);
        for (const json::Value page : root["textures"]) note_scale(page["scale"]);
        for (const Entry& entry : entries) add_frame(entry);
        for (const json::Value animation : root["animations"]) {
            if (animation.kind() != json::Kind::array) {
                timeline_.leave_out("animations that are not lists of frames");
                continue;
            }
            limits::check_steps(steps_ += animation.size());
            auto& names = animations_.emplace_back(animation.key(), std::vector<std::string>{}).second;
            for (const json::Value name : animation) names.emplace_back(name.text());
        }
    }

    void add_borders(const std::vector<std::optional<Rect>>& centres) {
        bool all_fit = true;
        for (std::size_t i = 0; i < centres.size(); ++i) {
            if (!centres[i]) continue;
            Frame& frame = file_.data.frames[i];
            const Borders borders = borders_around(*centres[i], frame.size);
            if (borders.fit(frame.size)) frame.borders = borders;
            all_fit = all_fit && borders.fit(frame.size);
        }
        if (!all_fit) file_.warnings.emplace_back("not carried over: nine-slice borders that do not fit their frame");
    }

    void note_scale(const json::Value& scale) {
        if (!scale) return;
        if ((scale.kind() == json::Kind::string ? parse_number(scale.text()).value_or(1) : scale.number(0, 1e6)) != 1)
            timeline_.leave_out("its scale; sizes are in the image's own pixels");
    }

    void add_frame(const Entry& entry) {
        Frame frame = read_entry(entry, -limits::image_side);
        settle_rect(frame, entry.value);
        if (clip_to_page(frame, file_.data.pages[frame.page].size)) clipped_.push_back(entry.name);
        if (names_.has(entry.name)) repeated_.push_back(entry.name);
        frame.name = names_.take(entry.name.empty() ? std::to_string(file_.data.frames.size()) : entry.name);
        file_.pivots.push_back(read_anchor(entry.value, frame.size));
        file_.data.frames.push_back(std::move(frame));
        Timeline::Moment& moment = timeline_.frames.emplace_back();
        if (const json::Value duration = entry.value["duration"]) {
            moment.milliseconds = duration.number(0.001, 3'600'000);
            timed_ = true;
        }
        if ((entry.value["scale9Borders"] || entry.value["borders"]) &&
            !read_borders(entry.value, file_.data.frames.back().size))
            timeline_.leave_out("nine-slice borders that do not fit their frame");
        if (entry.value["vertices"]) timeline_.leave_out("polygon outlines, so neighbours may show in a frame");
    }

    void add_related(const json::Value& names) {
        if (path_.empty()) return;
        std::set<std::filesystem::path> seen{path_.lexically_normal()};
        for (const json::Value name : names.list()) {
            const std::filesystem::path path = beside(path_, std::string(name.text()));
            if (!seen.insert(path).second) continue;
            file_.related.push_back(path);
            in_file(path, [&] { add_pack(json::Document{read_text_file(path, read_)}.root(), path); });
        }
    }

    /// Each file of a multipack may list the same animation, and a tag says more than an animation of its name.
    void add_animations() {
        std::unordered_map<std::string_view, std::size_t> frames;
        for (const Frame& frame : file_.data.frames) frames.emplace(frame.name, frames.size());
        std::set<std::string> known;
        for (const Timeline::Tag& tag : timeline_.tags) known.insert(tag.name);
        for (const auto& [name, members] : animations_) {
            if (!known.insert(name).second) continue;
            Timeline::Tag& tag = timeline_.tags.emplace_back(Timeline::Tag{name});
            for (const std::string& member : members) {
                const auto found = frames.find(member);
                if (found == frames.end())
                    throw Error({}, "animations." + name, "the atlas has no frame named " + in_quotes(member));
                tag.frames.push_back(found->second);
            }
        }
    }

    void tag_by_names() {
        std::string stem = to_utf8((path_.empty() ? from_utf8(file_.data.pages[0].image) : path_).stem());
        if (stem.empty()) stem = "default";
        std::vector<std::string_view> names;
        for (const Frame& frame : file_.data.frames) names.emplace_back(frame.name);
        std::vector<NumberedRun> runs = numbered_runs(names, false);
        if (timed_ && (runs.size() < 2 || runs.size() == names.size())) return timeline_.tag_all(stem);
        file_.clips_from_names = !timed_;
        const auto short_name = [&](const NumberedRun& run) {
            return run.path.empty() ? stem : run.path.substr(run.path.rfind('/') + 1);
        };
        std::unordered_map<std::string, int> uses;
        for (const NumberedRun& run : runs) ++uses[short_name(run)];
        const std::string below_stem = stem + "/";
        for (NumberedRun& run : runs) {
            std::string name = short_name(run);
            if (uses[name] > 1 && !run.path.empty()) {
                const bool is_whole_path = name == run.path;
                name = run.path;
                if (is_whole_path) name.insert(0, below_stem);
            }
            timeline_.tags.push_back({name, std::move(run.members)});
        }
    }

    const std::filesystem::path& path_;
    const ReadFile& read_;
    AtlasFile file_;
    Timeline timeline_;
    UniqueNames names_;
    std::vector<std::pair<std::string, std::vector<std::string>>> animations_;
    std::vector<std::string> clipped_;
    std::vector<std::string> repeated_;
    std::size_t steps_ = 0;
    bool timed_ = false;
};

}  // namespace

AtlasFile read_foreign_atlas(const json::Value& root, const std::filesystem::path& path, const ReadFile& read) {
    return ForeignReader{path, read}.read(root);
}

}  // namespace flipsheet::detail
