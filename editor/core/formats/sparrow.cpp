// The XML of Sparrow and Starling, which HaxeFlixel and Phaser read too.
#include "core/base/names.hpp"
#include "core/formats/engine_limits.hpp"
#include "core/formats/regions.hpp"
#include "core/timing/report.hpp"

#include "runtime/atlas/atlas_json.hpp"
#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"
#include "runtime/import/atlas_file.hpp"

#include <QString>

#include <pugixml.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace flipsheet::core {
namespace {

/// pugixml takes what real tools write and a strict parser refuses, such as a bare `&` or `<` in a name.
class SparrowReader : private pugi::xml_tree_walker {
public:
    explicit SparrowReader(std::string text) : text_(std::move(text)) {}

    Imported read(const fs::path& path) {
        if (text_.empty()) throw Error("the file is empty");
        // A tag of four bytes takes many more in memory.
        limits::check_frames(static_cast<std::size_t>(std::count(text_.begin(), text_.end(), '<')) / 4);
        pugi::xml_document document;
        const auto parsed = document.load_buffer(text_.data(), text_.size(), pugi::parse_default | pugi::parse_doctype);
        counts_lines_ = parsed.encoding == pugi::encoding_utf8;
        // After an error the tree holds what came before it, which may be over a limit.
        damaged_ = !parsed;
        document.traverse(*this);
        if (!parsed)
            refuse_at(parsed.offset, parsed.offset + 1 >= std::ssize(text_)
                                         ? "the XML is cut off"
                                         : "not valid XML: " + lower(parsed.description()));
        node_ = document.document_element();
        if (regions_.empty()) refuse("the atlas has no <SubTexture>");
        Imported found;
        if (rounded_) found.notes.warnings.emplace_back("its rectangles are rounded to whole pixels");
        if (!unsized_.empty())
            found.notes.warnings.push_back("frameX and frameY are ignored in " + listed(unsized_, "and", 3) +
                                           ", as in Starling; give frameWidth and frameHeight too");
        std::vector<std::string> remarks;
        const std::string image = find_image(path, text("imagePath"), true, {}, remarks);
        found.notes.add({.remarks = plain_notes(remarks)});
        line_up_runs(regions_, false);
        add_regions(found, path, {{beside(path, image), {pixels("width"), pixels("height")}}}, regions_);
        return found;
    }

private:
    bool for_each(pugi::xml_node& node) override {
        node_ = node;
        const std::string_view name = node.name();
        // They would be left as they are, in place of the names that they stand for.
        if (node.type() == pugi::node_doctype && std::string_view{node.value()}.find("<!ENTITY") != std::string::npos)
            refuse("an atlas cannot declare entities");
        if (node.type() != pugi::node_element) return true;
        if (static_cast<std::size_t>(depth()) >= limits::nesting) refuse("the XML is nested over the limit of 64 deep");
        if (damaged_) return true;
        if (depth() == 0 && name != "TextureAtlas") refuse("this XML is not an atlas: it has no <TextureAtlas>");
        if (depth() == 0 && node != node.root().child("TextureAtlas"))
            refuse("it has a second <TextureAtlas>; give each a file of its own");
        if (name == "SubTexture") add_region();
        return true;
    }

    [[noreturn]] void refuse_at(std::ptrdiff_t offset, const std::string& why) const {
        const auto end = text_.begin() + std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(text_));
        const auto breaks = std::max(std::count(text_.begin(), end, '\n'), std::count(text_.begin(), end, '\r'));
        throw Error({}, counts_lines_ ? "line " + std::to_string(breaks + 1) : "", why);
    }
    [[noreturn]] void refuse(const std::string& why) const { refuse_at(node_.offset_debug(), why); }

    std::string text(const char* name) const { return QString::fromUtf8(node_.attribute(name).value()).toStdString(); }
    bool flag(const char* name) const { return squeezed(text(name)) == "true" || text(name) == "1"; }

    std::optional<double> number(const char* name) const {
        const std::string typed = trimmed(text(name));
        const auto value = parse_number(typed);
        if (!typed.empty() && !(value && std::abs(*value) <= limits::coordinate))
            refuse(std::string(name) + " is " + in_quotes(typed) + ", not a number from -1,000,000 to 1,000,000");
        return value;
    }

    int pixels(const char* name, bool needed = false) {
        const auto value = number(name);
        if (needed && !value) refuse(std::string(name) + " is missing");
        const double whole = std::round(value.value_or(0));
        rounded_ = rounded_ || whole != value.value_or(0);
        return static_cast<int>(whole);
    }

    void add_region() {
        limits::check_frames(regions_.size() + 1);
        Region region{text("name")};
        if (region.name.empty()) refuse("a <SubTexture> has no name");
        region.stored = {pixels("x", true), pixels("y", true), pixels("width", true), pixels("height", true)};
        if (region.stored.w < 0 || region.stored.h < 0)
            refuse(std::string(region.stored.w < 0 ? "width" : "height") + " cannot be negative");
        region.size = {region.stored.w, region.stored.h};
        if (flag("rotated")) {
            region.quarter_turns = 3;
            std::swap(region.size.w, region.size.h);
        }
        if (const Size whole{pixels("frameWidth"), pixels("frameHeight")}; whole.w > 0 && whole.h > 0) {
            region.size = whole;
            region.left = -pixels("frameX");
            region.top = -pixels("frameY");
        } else if (!region.stored.empty() && (pixels("frameX") != 0 || pixels("frameY") != 0)) {
            unsized_.push_back(in_quotes(region.name));
        }
        region.flip_x = flag("flipX");
        region.flip_y = flag("flipY");
        // Adobe Animate gives a pivot to a clip's first frame only.
        auto& pivot = pivots_[region.name.substr(0, region.name.find_last_not_of("0123456789") + 1)];
        if (number("pivotX") || number("pivotY"))
            pivot = Vec2{number("pivotX").value_or(0), number("pivotY").value_or(0)};
        region.pivot = pivot;
        regions_.push_back(std::move(region));
    }

    std::string text_;
    pugi::xml_node node_;
    bool counts_lines_ = true;
    bool damaged_ = false;
    std::vector<std::string> unsized_;
    std::vector<Region> regions_;
    std::map<std::string, std::optional<Vec2>> pivots_;
    bool rounded_ = false;
};

std::string xml_attribute(std::string_view name, const std::string& value) {
    QString text = QString::fromStdString(value).toHtmlEscaped();
    for (const char blank : {'\t', '\n', '\r'}) text.replace(blank, QString{"&#%1;"}.arg(int{blank}));
    if (std::any_of(text.cbegin(), text.cend(), [](QChar c) { return c.unicode() < ' ' || c.unicode() >= 0xFFFE; }))
        throw Error("XML cannot hold the control character in the name " + in_quotes(value));
    return " " + std::string(name) + "=\"" + text.toStdString() + "\"";
}

std::string xml_attribute(std::string_view name, float value) { return xml_attribute(name, number_text(value)); }

std::string sub_texture(const std::string& name, const Frame& frame, const NumberedFrame& entry) {
    const Rect stored = stored_rect(frame);
    std::string line = "    <SubTexture" + xml_attribute("name", name) + xml_attribute("x", stored.x) +
                       xml_attribute("y", stored.y) + xml_attribute("width", stored.w) +
                       xml_attribute("height", stored.h);
    if (frame.rotated) line += " rotated=\"true\"";
    if (Size{frame.rect.w, frame.rect.h} != entry.canvas)
        line += xml_attribute("frameX", -entry.trim.x) + xml_attribute("frameY", -entry.trim.y) +
                xml_attribute("frameWidth", entry.canvas.w) + xml_attribute("frameHeight", entry.canvas.h);
    return line + xml_attribute("pivotX", entry.pivot.x) + xml_attribute("pivotY", entry.pivot.y) + "/>\n";
}

/// HaxeFlixel draws every clip from its top-left corner.
void tell_of_pivots(const std::vector<NumberedFrame>& frames, Notes& notes) {
    std::vector<std::string> offsets;
    bool differ = false;
    for (const NumberedFrame& frame : frames) {
        if (frame.index != 0) continue;
        offsets.push_back(frame.name + " " + number_text(frame.pivot.x) + "," + number_text(frame.pivot.y));
        differ = differ || frame.pivot != frames[0].pivot;
    }
    if (differ)
        notes.remarks.push_back("HaxeFlixel ignores pivots: set the sprite's offset when a clip starts, for " +
                                listed(offsets, "and", 100));
}

/// Starling finds a clip by the start of its frames' names.
void warn_of_shared_prefixes(const std::vector<NumberedFrame>& frames, Notes& notes) {
    std::set<std::string> names;
    for (const NumberedFrame& frame : frames) names.insert(frame.index < 0 ? frame.name : frame.name + "_");
    std::vector<std::string> shared;
    for (const NumberedFrame& frame : frames)
        if (const auto next = names.upper_bound(frame.name + "_");
            frame.index == 0 && next != names.end() && next->starts_with(frame.name + "_"))
            shared.push_back(in_quotes(frame.name + "_"));
    if (!shared.empty())
        notes.warnings.push_back(
            "Starling finds a clip by the start of its frames' names, and other frames start with " + listed(shared) +
            " too");
}

}  // namespace

Imported read_sparrow(const Source& source) { return SparrowReader{read_text_file(source.path)}.read(source.path); }

std::string write_sparrow(const WriteJob& job) {
    if (const std::size_t pages = job.atlas.pages.size(); pages > 1) {
        const std::string reason = "Sparrow XML holds one page, and these frames need " + std::to_string(pages);
        throw Refusal({}, {Note{reason, Note::Kind::too_many_pages}});
    }
    const Page& page = job.atlas.pages[0];
    std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<TextureAtlas" +
                       xml_attribute("imagePath", page.image) + xml_attribute("width", page.size.w) +
                       xml_attribute("height", page.size.h) + ">\n";
    const std::vector<NumberedFrame> frames = numbered_frames(job);
    // Readers sort the names as text.
    const std::size_t digits = std::max<std::size_t>(std::to_string(frames.size()).size(), 4);
    UniqueNames names;
    std::vector<std::string> rates;
    for (const NumberedFrame& entry : frames) {
        const std::string number = std::to_string(entry.index);
        const std::string suffix = entry.index < 0 ? "" : "_" + std::string(digits - number.size(), '0') + number;
        text += sub_texture(names.take(entry.name + suffix), job.atlas.frames[entry.frame], entry);
        if (entry.index == 0)
            rates.push_back(entry.name + (entry.loops ? "" : " once") + " at " +
                            rounded_text(1000 / milliseconds(entry.time), 3) + " fps");
    }
    warn_of_losses(job, "Sparrow XML");
    warn_of_shared_prefixes(frames, job.notes);
    if (std::any_of(frames.begin(), frames.end(), [](const NumberedFrame& frame) { return frame.rounded; }))
        job.notes.warnings.emplace_back(
            "a clip's frames share one canvas, so its steps are moved to whole pixels; give them whole pivots and "
            "offsets");
    tell_of_pivots(frames, job.notes);
    if (!rates.empty())
        job.notes.remarks.push_back("Sparrow XML cannot hold times or looping: play " + listed(rates, "and", 100));
    return text + "</TextureAtlas>\n";
}

}  // namespace flipsheet::core
