// The XML of Sparrow and Starling, which HaxeFlixel and Phaser read too.
#include "core/base/names.hpp"
#include "core/formats/engine_limits.hpp"
#include "core/formats/regions.hpp"
#include "core/timing/report.hpp"

#include "runtime/atlas/atlas_json.hpp"
#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"
#include "runtime/import/atlas_file.hpp"

#include <QXmlStreamReader>

#include <algorithm>
#include <cmath>
#include <set>

namespace flipsheet::core {
namespace {

class SparrowReader {
public:
    explicit SparrowReader(const std::string& text) : xml_(QByteArray::fromStdString(text)) {}

    Imported read(const fs::path& path) {
        std::string image;
        std::size_t depth = 0;
        while (!xml_.atEnd()) {
            xml_.readNext();
            // Entities are how a small XML file becomes a vast one.
            if (xml_.isDTD() && !xml_.entityDeclarations().empty()) refuse("an atlas cannot declare entities");
            if (xml_.isEndElement()) --depth;
            if (!xml_.isStartElement()) continue;
            if (++depth > limits::nesting) refuse("the XML is nested over the limit of 64 deep");
            if (depth == 1 && xml_.name() != u"TextureAtlas")
                refuse("this XML is not an atlas: it has no <TextureAtlas>");
            if (depth == 1) image = text("imagePath");
            if (xml_.name() == u"SubTexture") add_region();
        }
        if (xml_.error() == QXmlStreamReader::PrematureEndOfDocumentError) refuse("the XML is cut off");
        if (xml_.hasError()) refuse("not valid XML: " + xml_.errorString().toStdString());
        if (regions_.empty()) refuse("the atlas has no <SubTexture>");
        Imported found;
        if (rounded_) found.notes.warnings.emplace_back("its rectangles are rounded to whole pixels");
        add_regions(found, {{beside(path, find_image(path, image, true, {}, found.notes.remarks))}}, regions_);
        return found;
    }

private:
    [[noreturn]] void refuse(const std::string& why) const {
        throw Error({}, "line " + std::to_string(xml_.lineNumber()), why);
    }

    std::string text(const char* name) const {
        return xml_.attributes().value(QLatin1String{name}).toString().toStdString();
    }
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
        if (needed && *value < 0) refuse(std::string(name) + " cannot be negative");
        const double whole = std::round(value.value_or(0));
        rounded_ = rounded_ || whole != value.value_or(0);
        return static_cast<int>(whole);
    }

    void add_region() {
        limits::check_frames(regions_.size() + 1);
        Region region{text("name")};
        if (region.name.empty()) refuse("a <SubTexture> has no name");
        region.stored = {pixels("x", true), pixels("y", true), pixels("width", true), pixels("height", true)};
        region.size = {region.stored.w, region.stored.h};
        if (flag("rotated")) {
            region.quarter_turns = 3;
            std::swap(region.size.w, region.size.h);
        }
        if (const Size whole{pixels("frameWidth"), pixels("frameHeight")}; whole.w > 0 && whole.h > 0) {
            region.size = whole;
            region.left = -pixels("frameX");
            region.top = -pixels("frameY");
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

    QXmlStreamReader xml_;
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

std::string sub_texture(const std::string& name, const flipsheet::Frame& frame, Vec2 offset) {
    const Rect stored = stored_rect(frame);
    std::string line = "    <SubTexture" + xml_attribute("name", name) + xml_attribute("x", stored.x) +
                       xml_attribute("y", stored.y) + xml_attribute("width", stored.w) +
                       xml_attribute("height", stored.h);
    if (frame.rotated) line += " rotated=\"true\"";
    if (Size{frame.rect.w, frame.rect.h} != frame.size)
        line += xml_attribute("frameX", -frame.trim.x) + xml_attribute("frameY", -frame.trim.y) +
                xml_attribute("frameWidth", frame.size.w) + xml_attribute("frameHeight", frame.size.h);
    const Vec2 pivot = frame.pivot - offset;
    return line + xml_attribute("pivotX", pivot.x) + xml_attribute("pivotY", pivot.y) + "/>\n";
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
    if (job.atlas.pages.size() > 1)
        throw Error("Sparrow XML holds one page, and these frames need " + std::to_string(job.atlas.pages.size()) +
                    "; raise --max-size");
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
        text += sub_texture(names.take(entry.name + suffix), job.atlas.frames[entry.frame], entry.offset);
        if (entry.index == 0)
            rates.push_back(entry.name + (entry.loops ? "" : " once") + " at " +
                            rounded_text(1000 / milliseconds(entry.time), 3) + " fps");
    }
    warn_of_losses(job, "Sparrow XML");
    warn_of_shared_prefixes(frames, job.notes);
    if (!rates.empty())
        job.notes.remarks.push_back("Sparrow XML cannot hold times or looping: play " + listed(rates, "and", 100));
    return text + "</TextureAtlas>\n";
}

}  // namespace flipsheet::core
