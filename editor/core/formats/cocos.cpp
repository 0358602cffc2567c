// The `.plist` atlases of Cocos2d, formats 0 to 3. Offsets and anchors have y up; rectangles on the page have it down.
#include "core/base/names.hpp"
#include "core/formats/regions.hpp"

#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"
#include "runtime/import/atlas_file.hpp"

#include <QString>

#include <pugixml.hpp>

#include <algorithm>
#include <cmath>

namespace flipsheet::core {
namespace {

using PlistNode = pugi::xml_node;

std::string plist_text(PlistNode node) { return QString::fromUtf8(node.text().get()).toStdString(); }

/// Null when the dictionary has no such key.
PlistNode plist_value(PlistNode dictionary, std::string_view key) {
    for (const PlistNode entry : dictionary.children("key"))
        if (entry.text().get() == key) return entry.next_sibling();
    return {};
}

bool plist_flag(PlistNode node) {
    return std::string_view{node.name()} == "true" || squeezed(plist_text(node)) == "true" || plist_text(node) == "1";
}

std::string texture_name(PlistNode metadata, PlistNode target) {
    if (const PlistNode name = plist_value(metadata, "textureFileName")) return plist_text(name);
    std::string name = plist_text(plist_value(target, "textureFileName"));
    std::string extension = plist_text(plist_value(target, "textureFileExtension"));
    if (!extension.empty() && extension[0] != '.') extension.insert(0, 1, '.');
    return name.empty() || name.ends_with(extension) ? name : name + extension;
}

class CocosReader : private pugi::xml_tree_walker {
public:
    explicit CocosReader(std::string text) : text_(std::move(text)) {}

    Imported read(const fs::path& path) {
        const PlistNode root = parse();
        const PlistNode frames = plist_value(root, "frames");
        if (!frames.child("dict") || !frames.child("key"))
            refuse(root, "this property list is not a Cocos atlas: it has no frames");
        const PlistNode metadata = plist_value(root, "metadata");
        const double format = numbers<1>(metadata, "format", true)[0];
        if (format != 0 && format != 1 && format != 2 && format != 3)
            refuse(plist_value(metadata, "format"),
                   "its format is " + number_text(format) + ", and only 0 to 3 are read");
        for (const PlistNode key : frames.children("key")) add_frame(key, static_cast<int>(format));
        centre_uneven_runs();

        Imported found;
        const auto warn = [&](const std::vector<std::string>& names, const std::string& what) {
            if (!names.empty()) found.notes.warnings.push_back(what + listed(names, "and", 3));
        };
        warn(rounded_, "rectangles and offsets are rounded to whole pixels in ");
        warn(polygons_, "not carried over: polygon outlines, so parts of neighbours may show (pack rectangles), in ");
        warn(nine_patches_, "not carried over: the borders that are drawn as guide lines in ");
        std::vector<std::string> remarks;
        // Zwoptex describes the page in a dictionary of its own.
        const PlistNode target = plist_value(metadata, "target");
        const std::string image = find_image(path, texture_name(metadata, target), true, {}, remarks);
        found.notes.add({.remarks = plain_notes(remarks)});
        const PlistNode texture = plist_value(root, "texture");
        const auto [w, h] =
            texture ? std::array{numbers<1>(texture, "width", true)[0], numbers<1>(texture, "height", true)[0]}
                    : numbers<2>(metadata, "size", true);
        const SourcePage page{beside(path, image),
                              {static_cast<int>(w), static_cast<int>(h)},
                              {},
                              plist_flag(plist_value(metadata, "premultiplyAlpha")) ||
                                  plist_flag(plist_value(target ? target : metadata, "premultipliedAlpha"))};
        add_regions(found, path, {page}, regions_);
        return found;
    }

private:
    /// Returns the top dictionary.
    PlistNode parse() {
        refuse_lfs_pointer(text_);
        if (text_.starts_with("bplist"))
            throw Error(
                "this is a binary property list, which is not read; convert it with: plutil -convert xml1 FILE");
        // A tag of four bytes takes many more in memory, and a frame has up to some forty.
        limits::check_frames(static_cast<std::size_t>(std::count(text_.begin(), text_.end(), '<')) / 48);
        const auto parsed =
            document_.load_buffer(text_.data(), text_.size(), pugi::parse_default | pugi::parse_doctype);
        counts_lines_ = parsed.encoding == pugi::encoding_utf8;
        document_.traverse(*this);
        if (!parsed) refuse_at(parsed.offset, "not valid XML, or cut off: " + lower(parsed.description()));
        return document_.child("plist").child("dict");
    }

    bool for_each(PlistNode& node) override {
        if (node.type() == pugi::node_doctype && std::string_view{node.value()}.find("<!ENTITY") != std::string::npos)
            refuse(node, "an atlas cannot declare entities");
        if (static_cast<std::size_t>(depth()) > limits::nesting)
            refuse(node, "the XML is nested over the limit of 64 deep");
        return true;
    }

    [[noreturn]] void refuse_at(std::ptrdiff_t offset, const std::string& why) const {
        const auto end = text_.begin() + std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(text_));
        const auto breaks = std::max(std::count(text_.begin(), end, '\n'), std::count(text_.begin(), end, '\r'));
        throw Error({}, counts_lines_ ? "line " + std::to_string(breaks + 1) : "", why);
    }
    [[noreturn]] void refuse(PlistNode node, const std::string& why) const { refuse_at(node.offset_debug(), why); }

    /// Reads `3`, `{3,4}` or `{{1,2},{3,4}}`. What is `optional` and missing is zeros.
    template <std::size_t count>
    std::array<double, count> numbers(PlistNode dictionary, const std::string& key, bool optional = false) const {
        std::array<double, count> values{};
        const PlistNode node = plist_value(dictionary, key);
        if (!node && optional) return values;
        if (!node) refuse(dictionary, key + " is missing");
        std::string bare = plist_text(node);
        std::erase_if(bare, [](char c) { return c == '{' || c == '}'; });
        std::size_t start = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t end = i + 1 < count ? bare.find(',', start) : bare.size();
            const auto value =
                end == std::string::npos ? std::nullopt : parse_number(trimmed(bare.substr(start, end - start)));
            if (!value || std::abs(*value) > limits::coordinate)
                refuse(node, key + " is " + in_quotes(plist_text(node)) + ", not " + counted(count, "number") +
                                 " from -1,000,000 to 1,000,000");
            values[i] = *value;
            start = end + 1;
        }
        return values;
    }

    /// What the four formats each say in their own way.
    struct Entry {
        std::array<double, 4> rect;    ///< With its upright size.
        std::array<double, 2> offset;  ///< From the frame's centre to the art's.
        std::array<double, 2> size;
        bool rotated;
    };

    Entry entry_of(PlistNode frame, int format) const {
        if (format == 0) {
            const auto one = [&](const char* key, bool optional = false) {
                return numbers<1>(frame, key, optional)[0];
            };
            return {{one("x"), one("y"), one("width"), one("height")},
                    {one("offsetX", true), one("offsetY", true)},
                    {std::abs(one("originalWidth", true)), std::abs(one("originalHeight", true))},
                    false};
        }
        if (format < 3)
            return {numbers<4>(frame, "frame"), numbers<2>(frame, "offset", true),
                    numbers<2>(frame, "sourceSize", true), plist_flag(plist_value(frame, "rotated"))};
        // Tools disagree on whether textureRect's size is turned, and Cocos does not use it.
        const auto rect = numbers<4>(frame, "textureRect");
        const auto [w, h] = numbers<2>(frame, "spriteSize");
        return {{rect[0], rect[1], w, h},
                numbers<2>(frame, "spriteOffset", true),
                numbers<2>(frame, "spriteSourceSize", true),
                plist_flag(plist_value(frame, "textureRotated"))};
    }

    void add_frame(PlistNode key, int format) {
        Region region{plist_text(key)};
        if (region.name.empty()) refuse(key, "a frame has no name");
        const PlistNode frame = key.next_sibling();
        if (std::string_view{frame.name()} != "dict") refuse(key, "frame " + in_quotes(region.name) + " has no <dict>");
        const Entry entry = entry_of(frame, format);
        const auto [x, y, w, h] = entry.rect;
        if (w < 0 || h < 0 || entry.size[0] < 0 || entry.size[1] < 0) refuse(frame, "a size cannot be negative");
        bool rounded = false;
        const auto pixels = [&](double value) {
            rounded = rounded || value != std::floor(value);
            return static_cast<int>(std::floor(value + 0.5));
        };
        region.stored = {pixels(x), pixels(y), pixels(entry.rotated ? h : w), pixels(entry.rotated ? w : h)};
        region.quarter_turns = entry.rotated ? 3 : 0;
        const bool sized = entry.size[0] > 0 && entry.size[1] > 0;
        region.size = {pixels(sized ? entry.size[0] : w), pixels(sized ? entry.size[1] : h)};
        double left = (region.size.w - w) / 2 + entry.offset[0];
        double top = (region.size.h - h) / 2 - entry.offset[1];
        // Some tools round the offset, which is a half where the trim is odd, and give the exact place too.
        // Zwoptex may put a mere size there, which does no harm since Cocos never reads it.
        const char* exact = format == 3 ? "spriteColorRect" : "sourceColorRect";
        if (const std::string text = plist_text(plist_value(frame, exact));
            std::count(text.begin(), text.end(), ',') == 3) {
            const auto place = numbers<4>(frame, exact);
            if (std::abs(place[0] - left) < 1) left = place[0];
            if (std::abs(place[1] - top) < 1) top = place[1];
        }
        region.left = pixels(left);
        region.top = pixels(top);
        if (plist_value(frame, "anchor")) {
            const auto [across, up] = numbers<2>(frame, "anchor");
            const auto tidy = [&](double value) {
                if (std::abs(value) > limits::coordinate) refuse(frame, "anchor is over 1,000,000 px from its frame");
                return std::round(value * 1000) / 1000;
            };
            region.pivot = Vec2{tidy(across * region.size.w), tidy((1 - up) * region.size.h)};
        }
        if (rounded) rounded_.push_back(in_quotes(region.name));
        if (plist_value(frame, "vertices")) polygons_.push_back(in_quotes(region.name));
        if (region.name.ends_with(".9.png")) nine_patches_.push_back(in_quotes(region.name));

        const auto add = [&](std::string name) {
            limits::check_frames(regions_.size() + 1);
            region.name = std::move(name);
            regions_.push_back(region);
        };
        add(region.name);
        for (const PlistNode alias : plist_value(frame, "aliases").children("string"))
            if (std::string name = plist_text(alias); !name.empty() && name != plist_text(key)) add(std::move(name));
    }

    /// Cocos draws a frame that has no anchor from its centre, which matters where those of a run differ.
    void centre_uneven_runs() {
        std::vector<std::string_view> names;
        names.reserve(regions_.size());
        for (const Region& region : regions_) names.emplace_back(region.name);
        for (const NumberedRun& run : numbered_runs(names, false)) {
            const auto differ = [&](std::size_t a, std::size_t b) {
                return regions_[a].size != regions_[b].size || !regions_[a].pivot != !regions_[b].pivot;
            };
            if (std::adjacent_find(run.members.begin(), run.members.end(), differ) == run.members.end()) continue;
            for (const std::size_t i : run.members)
                if (Region& region = regions_[i]; !region.pivot)
                    region.pivot = Vec2{region.size.w / 2.0, region.size.h / 2.0};
        }
    }

    std::string text_;
    pugi::xml_document document_;
    bool counts_lines_ = true;
    std::vector<Region> regions_;
    std::vector<std::string> rounded_;
    std::vector<std::string> polygons_;
    std::vector<std::string> nine_patches_;
};

}  // namespace

Imported read_cocos_plist(const Source& source) { return CocosReader{read_text_file(source.path)}.read(source.path); }

}  // namespace flipsheet::core
