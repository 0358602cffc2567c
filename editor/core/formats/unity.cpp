// The sprites in the `NAME.png.meta` that Unity keeps beside an image. Its y points up.
#include "core/formats/unity.hpp"

#include "core/base/names.hpp"
#include "core/formats/regions.hpp"

#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"

#include <yaml.h>

#include <algorithm>
#include <cmath>

namespace flipsheet::core {
namespace {

/// The values of one sprite or of the importer, by paths such as `rect.x`.
class MetaFields {
public:
    explicit MetaFields(std::size_t line = 1) : line_(line) {}

    void set(const std::string& key, std::string_view text, std::size_t line) {
        values_[key] = {std::string(text), line};
    }
    bool has(const std::string& key) const { return values_.contains(key); }
    std::string text(const std::string& key) const { return has(key) ? values_.at(key).first : ""; }
    double number(const std::string& key, std::optional<double> usual = {}) const {
        if (!has(key) && !usual) refuse(key, "is missing");
        const auto value = has(key) ? parse_number(trimmed(text(key))) : usual;
        if (!value || std::abs(*value) > limits::coordinate)
            refuse(key, "is " + in_quotes(text(key)) + ", not a number from -1,000,000 to 1,000,000");
        return *value;
    }
    int choice(const std::string& key, int last) const {
        const double value = number(key, 0);
        if (value != std::floor(value) || value < 0 || value > last)
            refuse(key, "is " + text(key) + ", not one of 0 to " + std::to_string(last));
        return static_cast<int>(value);
    }
    [[noreturn]] void refuse(const std::string& key, const std::string& why) const {
        throw Error({}, "line " + std::to_string(has(key) ? values_.at(key).second : line_), key + " " + why);
    }

private:
    std::size_t line_;
    std::map<std::string, std::pair<std::string, std::size_t>> values_;
};

/// Keeps only the values that are used, so that meshes and bones cost no memory.
class MetaFile {
public:
    explicit MetaFile(const std::string& text) {
        refuse_lfs_pointer(text);
        yaml_parser_t parser;
        if (!yaml_parser_initialize(&parser)) throw std::bad_alloc();
        const std::unique_ptr<yaml_parser_t, decltype(&yaml_parser_delete)> free_parser{&parser, yaml_parser_delete};
        yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text.data()), text.size());
        for (yaml_event_t event{}; !done_;) {
            if (!yaml_parser_parse(&parser, &event))
                throw Error(
                    {}, parser.error == YAML_READER_ERROR ? "" : "line " + std::to_string(parser.problem_mark.line + 1),
                    std::string("not valid YAML: ") + (parser.problem ? parser.problem : "out of memory"));
            const std::unique_ptr<yaml_event_t, decltype(&yaml_event_delete)> free_event{&event, yaml_event_delete};
            take(event);
        }
        if (!is_texture_) throw Error("this is not Unity's record of an image: it has no TextureImporter");
    }

    enum class Mode : std::uint8_t { none, single, multiple, polygon };
    Mode mode() const { return static_cast<Mode>(importer.choice("spriteMode", 3)); }
    std::size_t count() const { return mode() == Mode::multiple ? sprites.size() : mode() == Mode::none ? 0 : 1; }

    MetaFields importer;
    std::vector<MetaFields> sprites;
    bool ends_in_a_sprite = false;

private:
    struct Level {
        bool is_map = false;
        std::optional<std::string> key;  ///< Of the value that is being read.
    };
    /// How many levels lead to a sprite's own keys.
    static constexpr std::size_t sprite_depth = 4;

    bool under(std::size_t level, std::string_view key) const {
        return open_.size() > level && open_[level].key == key;
    }
    bool in_sprites() const {
        return open_.size() >= sprite_depth && under(0, "TextureImporter") && under(1, "spriteSheet") &&
               under(2, "sprites");
    }

    void take(const yaml_event_t& event) {
        const std::size_t line = event.start_mark.line + 1;
        const auto refuse = [&](const char* why) { throw Error({}, "line " + std::to_string(line), why); };
        switch (event.type) {
            case YAML_ALIAS_EVENT: refuse("it has a YAML alias, which Unity never writes; spell the value out"); break;
            case YAML_MAPPING_START_EVENT:
            case YAML_SEQUENCE_START_EVENT:
                if (open_.size() >= limits::nesting) refuse("the YAML is nested over the limit of 64 deep");
                if (open_.size() == sprite_depth && in_sprites()) {
                    limits::check_frames(sprites.size() + 1);
                    sprites.emplace_back(line);
                }
                is_texture_ = is_texture_ || under(0, "TextureImporter");
                open_.push_back({event.type == YAML_MAPPING_START_EVENT});
                break;
            case YAML_MAPPING_END_EVENT:
            case YAML_SEQUENCE_END_EVENT:
                open_.pop_back();
                if (!open_.empty()) open_.back().key.reset();
                break;
            case YAML_SCALAR_EVENT:
                take_scalar({reinterpret_cast<const char*>(event.data.scalar.value), event.data.scalar.length}, line);
                break;
            case YAML_STREAM_END_EVENT: done_ = true; break;
            default: break;
        }
    }

    void take_scalar(std::string_view text, std::size_t line) {
        ends_in_a_sprite = in_sprites();
        if (open_.empty()) return;
        if (open_.back().is_map && !open_.back().key) {
            open_.back().key = text.substr(0, 64);
            // Nothing after it is used, and a sprite with no name is an empty key in it, which is not YAML.
            done_ = open_.size() == 3 && text == "nameFileIdTable" && importer.has("spriteMode") && !sprites.empty();
            return;
        }
        const bool of_sprite = open_.size() > sprite_depth && in_sprites();
        if (const std::size_t first = of_sprite ? sprite_depth : 1;
            open_.size() > first && under(0, "TextureImporter")) {
            MetaFields& fields = of_sprite ? sprites.back() : importer;
            const std::string key = open_[first].key.value_or("");
            const std::string part = open_.size() > first + 1 ? open_[first + 1].key.value_or("") : "";
            constexpr std::array<std::string_view, 10> used{"name",        "rect",        "alignment", "pivot",
                                                            "border",      "outline",     "bones",     "spriteMode",
                                                            "spritePivot", "spriteBorder"};
            constexpr std::array<std::string_view, 7> parts{"", "x", "y", "z", "w", "width", "height"};
            if (std::count(used.begin(), used.end(), key) > 0 && std::count(parts.begin(), parts.end(), part) > 0)
                fields.set(part.empty() ? key : key + "." + part, text, line);
            if (!of_sprite && key == "spriteSheet" && (part == "outline" || part == "bones"))
                fields.set(part, text, line);
        }
        open_.back().key.reset();
    }

    std::vector<Level> open_;
    bool is_texture_ = false;
    bool done_ = false;
};

/// The names of the sprites that something was lost from.
struct MetaLosses {
    std::vector<std::string> rounded;
    std::vector<std::string> borders;
    std::vector<std::string> shapes;

    void tell(Notes& notes) const {
        const auto warn = [&](const std::vector<std::string>& names, const std::string& what) {
            if (!names.empty()) notes.warnings.push_back(what + listed(names, "and", 3));
        };
        warn(rounded, "rectangles and borders are rounded to whole pixels in ");
        warn(borders, "not carried over: nine-slice borders that do not fit their frame, in ");
        warn(shapes, "not carried over: outlines and bones, so the whole rectangle shows, in ");
    }
};

/// As fractions of the rectangle, from its bottom-left corner.
std::pair<double, double> unity_pivot(const MetaFields& fields, const std::string& key) {
    // The centre, then the rest in reading order.
    constexpr std::array<std::pair<double, double>, 9> alignments{
        {{0.5, 0.5}, {0, 1}, {0.5, 1}, {1, 1}, {0, 0.5}, {1, 0.5}, {0, 0}, {0.5, 0}, {1, 0}}};
    const auto alignment = static_cast<std::size_t>(fields.choice("alignment", 9));
    if (alignment < alignments.size()) return alignments[alignment];
    return {fields.number(key + ".x"), fields.number(key + ".y")};
}

/// `whole` is set for the one sprite that is the whole image, and whose values are the importer's.
Region unity_region(const MetaFields& fields, const std::string& name, Size image, bool whole, MetaLosses& losses) {
    bool rounded = false;
    const auto pixels = [&](double value) {
        rounded = rounded || std::abs(value - std::round(value)) > 0.01;
        return static_cast<int>(std::lround(value));
    };
    const double x = whole ? 0 : fields.number("rect.x");
    const double y = whole ? 0 : fields.number("rect.y");
    const double w = whole ? image.w : fields.number("rect.width");
    const double h = whole ? image.h : fields.number("rect.height");
    if (w < 0 || h < 0) fields.refuse(w < 0 ? "rect.width" : "rect.height", "cannot be negative");
    Region region{name};
    region.size = {pixels(x + w) - pixels(x), pixels(y + h) - pixels(y)};
    region.stored = {pixels(x), image.h - pixels(y + h), region.size.w, region.size.h};

    const auto [across, up] = unity_pivot(fields, whole ? "spritePivot" : "pivot");
    // A fraction of seven digits is a hair off the pixel that the artist chose.
    const auto tidy = [&](double value) {
        if (std::abs(value) > limits::coordinate) fields.refuse("pivot", "is over 1,000,000 px from its sprite");
        return std::round(value * 1000) / 1000;
    };
    region.pivot = Vec2{tidy(x + across * w - pixels(x)), tidy(pixels(y + h) - y - up * h)};

    const auto side = [&](const char* part) {
        return pixels(fields.number((whole ? "spriteBorder." : "border.") + std::string(part), 0));
    };
    const Borders borders{side("x"), side("w"), side("z"), side("y")};
    if (borders.fit(region.size)) region.borders = borders;
    if (region.borders != borders) losses.borders.push_back(in_quotes(name));
    if (rounded) losses.rounded.push_back(in_quotes(name));
    if (!fields.text("outline").empty() || !fields.text("bones").empty()) losses.shapes.push_back(in_quotes(name));
    return region;
}

}  // namespace

Imported read_unity_meta(const Source& source) {
    const MetaFile meta{read_text_file(source.path)};
    const fs::path image = fs::path{source.path}.replace_extension();
    if (meta.count() == 0)
        throw Error("Unity has cut no sprites from " + name_of(image) + "; open that image itself to slice it here");
    if (!path_exists(image)) throw Error("its image " + in_quotes(name_of(image)) + " is not beside it");
    const Size size = in_file(image, [&] { return probe_art(read_binary_file(image)); });

    Imported found;
    MetaLosses losses;
    std::vector<Region> regions;
    if (meta.mode() == MetaFile::Mode::multiple) {
        for (const MetaFields& sprite : meta.sprites) {
            std::string name = sprite.text("name");
            if (name.empty()) {
                name = stem_of(image) + "_" + std::to_string(regions.size());
                found.notes.remarks.push_back("a sprite that has no name is called " + in_quotes(name));
            }
            regions.push_back(unity_region(sprite, name, size, false, losses));
        }
    } else {
        regions.push_back(unity_region(meta.importer, stem_of(image), size, true, losses));
        if (meta.sprites.size() > 1)
            found.notes.remarks.push_back("its Sprite Mode is not Multiple, so its " +
                                          counted(meta.sprites.size(), "slice") + " are unused, as in Unity");
    }
    if (meta.ends_in_a_sprite)
        found.notes.warnings.emplace_back("it ends among its sprites, so it may be cut off; let Unity save it again");
    losses.tell(found.notes);
    add_regions(found, source.path, {{image}}, regions);
    return found;
}

std::optional<UnityMeta> unity_meta_beside(const fs::path& image) {
    const fs::path path = fs::path{image} += ".meta";
    const auto count = attempt([&] { return MetaFile{read_text_file(path)}.count(); });
    if (!count || *count == 0) return {};
    return UnityMeta{path, *count};
}

}  // namespace flipsheet::core
