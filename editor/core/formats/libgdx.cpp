// libGDX's `.atlas`. Both layouts are read. The newer one is written, since it has room for fields of our own.
#include "core/base/names.hpp"
#include "core/formats/engine_limits.hpp"
#include "core/formats/regions.hpp"
#include "core/project/marks.hpp"
#include "core/timing/report.hpp"

#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"
#include "runtime/import/atlas_file.hpp"
#include "runtime/import/naming.hpp"

#include <QStringList>
#include <QTextStream>

#include <algorithm>
#include <cmath>

namespace flipsheet::core {
namespace {

/// A page or a region: a name, and the `key: value` lines below it.
struct GdxBlock {
    std::string name;
    int line = 0;
    std::map<std::string, std::pair<std::string, int>> fields;  ///< With the line of each.

    bool has(const std::string& key) const { return fields.contains(key); }
    std::string text(const std::string& key) const { return has(key) ? squeezed(fields.at(key).first) : ""; }

    [[noreturn]] void refuse(const std::string& key, const std::string& why) const {
        throw Error({}, "line " + std::to_string(has(key) ? fields.at(key).second : line),
                    in_quotes(key) + " of " + in_quotes(name) + " " + why);
    }

    template <std::size_t Count>
    std::array<int, Count> numbers(const std::string& key, int least = -limits::coordinate,
                                   int most = limits::coordinate) const {
        if (!has(key)) refuse(key, "is missing, so the file is cut off or damaged");
        const QStringList parts = QString::fromStdString(text(key)).split(',');
        std::array<int, Count> values{};
        bool good = parts.size() == Count;
        for (std::size_t i = 0; i < Count && good; ++i) {
            values[i] = parts[static_cast<qsizetype>(i)].toInt(&good);
            good = good && values[i] >= least && values[i] <= most;
        }
        if (!good)
            refuse(key, "must be " + counted(Count, "whole number") + " from " + std::to_string(least) + " to " +
                            std::to_string(most));
        return values;
    }
};

class GdxReader {
public:
    Imported read(const fs::path& path) {
        QTextStream stream{QByteArray::fromStdString(read_text_file(path))};
        const QString text = stream.readAll().replace("\r\n", "\n").replace('\r', '\n');
        if (text.isEmpty()) throw Error("the file is empty");
        int number = 0;
        for (const QStringView line : text.tokenize(u'\n')) read_line(trimmed(line.toString().toStdString()), ++number);
        end_block();
        if (regions_.empty()) throw Error("this is not a libGDX atlas: it has no regions");

        Imported found;
        std::vector<SourcePage> pages;
        std::vector<std::string> remarks;
        for (const GdxBlock& page : pages_)
            pages.push_back({beside(path, find_image(path, page.name, pages_.size() == 1, {}, remarks)),
                             stated_size(page),
                             {},
                             page.text("pma") == "true"});
        found.notes.add({.remarks = plain_notes(remarks)});
        line_up_runs(regions_, true);
        add_regions(found, path, pages, regions_);
        if (!indexed_.empty()) tag_runs(title_of(path));
        add_timeline(found, std::move(timeline_));
        return found;
    }

private:
    void read_line(const std::string& line, int number) {
        const std::size_t colon = line.find(':');
        const bool names_page = !in_page_ && is_image_file(from_utf8(line));  // It may start with a drive.
        if (colon != std::string::npos && !names_page) {
            if (block_.fields.size() == 1000)
                throw Error({}, "line " + std::to_string(number), "over the limit of 1,000 fields");
            block_.fields[trimmed(line.substr(0, colon))] = {line.substr(colon + 1), number};
            return;
        }
        end_block();
        block_ = {line, number, {}};
        is_page_ = !in_page_;
        in_page_ = !line.empty();
    }

    void end_block() {
        if (block_.name.empty()) return;
        if (!is_page_) return add_region(block_);
        if (pages_.size() == most_pages) throw Error("the atlas is over the limit of 4,096 pages");
        pages_.push_back(block_);
    }

    static Size stated_size(const GdxBlock& page) {
        if (!page.has("size")) return {};
        const auto [w, h] = page.numbers<2>("size", 0);
        return {w, h};
    }

    static Region region_of(const GdxBlock& block) {
        Region region{block.name};
        Rect& rect = region.stored;
        if (block.has("xy")) {
            const auto [x, y] = block.numbers<2>("xy");
            const auto [w, h] = block.numbers<2>("size", 0);
            rect = {x, y, w, h};
        } else {
            const auto [x, y, w, h] = block.numbers<4>("bounds");
            if (w < 0 || h < 0) block.refuse("bounds", "cannot have a negative size");
            rect = {x, y, w, h};
        }
        std::array<int, 4> offsets{0, 0, 0, 0};
        if (block.has("offsets")) {
            offsets = block.numbers<4>("offsets");
        } else {
            const auto [x, y] = block.has("offset") ? block.numbers<2>("offset") : std::array{0, 0};
            const auto [w, h] = block.has("orig") ? block.numbers<2>("orig", 0) : std::array{0, 0};
            offsets = {x, y, w, h};
        }
        region.size = offsets[2] > 0 && offsets[3] > 0 ? Size{offsets[2], offsets[3]} : Size{rect.w, rect.h};
        region.left = offsets[0];
        region.top = region.size.h - rect.h - offsets[1];
        if (const std::string rotate = block.text("rotate"); !rotate.empty() && rotate != "false") {
            const int degrees = rotate == "true" ? 90 : block.numbers<1>("rotate", 0, 360)[0];
            if (degrees % 90 != 0) block.refuse("rotate", "must be true, false or a multiple of 90");
            region.quarter_turns = degrees / 90 % 4;
        }
        if (block.has("split")) {
            // They count from the edges of the trimmed picture.
            const auto [left, right, top, bottom] = block.numbers<4>("split", 0);
            if (!Borders{left, top, right, bottom}.fit({rect.w, rect.h}))
                block.refuse("split", "does not fit the region");
            region.borders =
                moved_borders({left, top, right, bottom}, {{region.left, region.top}}, {rect.w, rect.h}, region.size);
        }
        if (region.quarter_turns % 2 == 1) std::swap(rect.w, rect.h);
        // Spine writes `origin` for a sequence of images.
        if (block.has("origin")) {
            const auto [x, y] = block.numbers<2>("origin");
            region.pivot = Vec2{x, region.size.h - y};
        }
        return region;
    }

    void add_region(const GdxBlock& block) {
        limits::check_frames(regions_.size() + 1);
        Region& region = regions_.emplace_back(region_of(block));
        region.page = pages_.size() - 1;
        if (const int index =
                block.has("index") ? block.numbers<1>("index", -1, std::numeric_limits<int>::max())[0] : -1;
            index >= 0) {
            region.name += "_" + std::to_string(index);
            const auto [entry, added] = indexed_.try_emplace(block.name);
            if (added) timeline_.tags.push_back({block.name, {}, {}, block.text("loop") == "0" ? 1 : 0});
            entry->second.emplace(index, regions_.size() - 1);
        } else {
            unindexed_.push_back(regions_.size() - 1);
        }
        Timeline::Moment& moment = timeline_.frames.emplace_back();
        if (block.has("micros"))
            moment.milliseconds = block.numbers<1>("micros", 1, std::numeric_limits<int>::max())[0] / 1000.0;
        if (block.has("pad") && block.text("pad") != block.text("split"))
            timeline_.leave_out("the padding of a nine-patch's contents");
    }

    /// A clip is the regions of one name, by index. Those without one may still be numbered by name.
    void tag_runs(const std::string& stem) {
        for (Timeline::Tag& tag : timeline_.tags)
            for (const auto& [index, frame] : indexed_[tag.name]) tag.frames.push_back(frame);
        std::vector<std::string_view> names;
        names.reserve(unindexed_.size());
        for (const std::size_t frame : unindexed_) names.emplace_back(regions_[frame].name);
        for (NumberedRun& run : numbered_runs(names, false)) {
            if (run.members.size() < 2) continue;
            for (std::size_t& member : run.members) member = unindexed_[member];
            timeline_.tags.push_back({run.path.empty() ? stem : run.path, std::move(run.members)});
        }
    }

    GdxBlock block_;
    bool in_page_ = false;
    bool is_page_ = false;
    std::vector<GdxBlock> pages_;
    std::vector<Region> regions_;
    Timeline timeline_;
    std::map<std::string, std::multimap<int, std::size_t>> indexed_;
    std::vector<std::size_t> unindexed_;
};

std::string gdx_name(const std::string& name) {
    if (name.find_first_of(":\r\n") != std::string::npos || name.empty() ||
        static_cast<unsigned char>(name.front()) <= ' ' || static_cast<unsigned char>(name.back()) <= ' ')
        throw Error("a libGDX atlas cannot hold the name " + in_quotes(name) +
                    ", since it has a colon, a line break or a space at one end; rename it");
    return name + "\n";
}

std::string gdx_field(std::string_view key, std::initializer_list<std::int64_t> values) {
    std::string line = std::string(key) + ":";
    for (const std::int64_t value : values) line += std::to_string(value) + ",";
    line.back() = '\n';
    return line;
}

std::string gdx_region(const NumberedFrame& entry, const Frame& frame) {
    const Rect rect = frame.rect;
    std::string text = gdx_name(entry.name);
    if (entry.index >= 0) text += gdx_field("index", {entry.index});
    text += gdx_field("bounds", {rect.x, rect.y, rect.w, rect.h});
    if (Size{rect.w, rect.h} != entry.canvas)
        text += gdx_field("offsets", {std::lround(entry.trim.x), entry.canvas.h - rect.h - std::lround(entry.trim.y),
                                      entry.canvas.w, entry.canvas.h});
    if (frame.rotated) text += "rotate:true\n";
    if (const Borders sides = frame.borders; sides != Borders{})
        text += gdx_field("split", {sides.left, sides.right, sides.top, sides.bottom});
    const auto whole = [](float value) { return std::llround(std::ceil(value - 0.5F)); };
    text += gdx_field("origin", {whole(entry.pivot.x), entry.canvas.h - whole(entry.pivot.y)});
    if (entry.index < 0) return text;
    const std::int64_t micros = std::llround(milliseconds(entry.time) * 1000);
    if (micros > std::numeric_limits<int>::max())
        throw Error({}, "clip " + in_quotes(entry.name), "a libGDX atlas cannot hold a frame time over 35 minutes");
    return text + gdx_field("micros", {std::max<std::int64_t>(micros, 1)}) + gdx_field("loop", {entry.loops ? 1 : 0});
}

}  // namespace

Imported read_libgdx(const Source& source) { return GdxReader{}.read(source.path); }

std::string write_libgdx(const WriteJob& job) {
    std::vector<std::string> pages;
    for (const Page& page : job.atlas.pages)
        pages.push_back(gdx_name(page.image) + gdx_field("size", {page.size.w, page.size.h}) +
                        "format:RGBA8888\nfilter:Nearest,Nearest\nrepeat:none\n" +
                        (page.premultiplied ? "pma:true\n" : ""));
    for (const NumberedFrame& entry : numbered_frames(job)) {
        const Frame& frame = job.atlas.frames[entry.frame];
        pages[frame.page] += gdx_region(entry, frame);
    }
    if (std::any_of(job.atlas.frames.begin(), job.atlas.frames.end(),
                    [](const auto& frame) { return frame.rotated && frame.borders != Borders{}; }))
        job.notes.warnings.emplace_back("libGDX draws a rotated nine-patch on its side; export without rotation");
    warn_of_losses(job, "a libGDX atlas", Holds::borders);
    warn_of_rounded_pivots(job);
    std::string text;
    for (const std::string& page : pages) text += (text.empty() ? "" : "\n") + page;
    return text;
}

}  // namespace flipsheet::core
