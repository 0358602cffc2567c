// Draws the frames of an `.aseprite` file.
#include "core/base/parallel.hpp"
#include "core/formats/aseprite/sprite.hpp"
#include "core/formats/regions.hpp"
#include "core/image/deflate.hpp"

#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"

#include <algorithm>
#include <cstring>

namespace flipsheet::core {
namespace aseprite {
namespace {

using Raw = std::vector<std::uint8_t>;

Raw unpacked(std::string_view bytes, bool compressed, std::size_t size) {
    constexpr std::size_t best_ratio = 1032;  // Of deflate.
    if (size > bytes.size() * (compressed ? best_ratio : 1)) throw Error("it holds fewer pixels than it states");
    if (!compressed) return {bytes.begin(), bytes.begin() + static_cast<std::ptrdiff_t>(size)};
    Raw raw(size);
    inflate_exactly(bytes, raw);
    return raw;
}

class Painter {
public:
    /// `shown` says for each layer whether it is drawn.
    Painter(const Sprite& sprite, std::vector<bool> shown) : sprite_(sprite), shown_(std::move(shown)) {
        // A linked cel costs a few bytes of the file and a whole image of work.
        std::int64_t work = 0;
        for (const SpriteFrame& frame : sprite.frames) {
            for (const auto& [layer, cel] : frame.cels) {
                if (!shown_[layer]) continue;
                work += area(cel.pixels.size) + (cel.tiles ? area(sprite.size) : 0);
                if (sprite.groups_blend) work += area(sprite.size) * std::ssize(groups_of(layer));
                if (work > 4 * limits::project_pixels)
                    throw Error("its cels are over the limit of 2^33 pixels to draw");
            }
        }
        for (const auto& [id, set] : sprite.tilesets)
            if (!set.bytes.empty() && set.count > 0)
                tiles_[id] = at("tileset " + std::to_string(id), [&, &own = set] {
                    return unpacked(own.bytes, true, static_cast<std::size_t>(area(own.tile)) * own.count * depth());
                });
    }

    Image paint(std::size_t index) const {
        const SpriteFrame& frame = sprite_.frames[index];
        std::vector<Stroke> strokes;
        for (const auto& [layer, cel] : frame.cels)
            if (shown_[layer] && area(cel.pixels.size) > 0)
                strokes.push_back({layer, &cel, sprite_.groups_blend ? groups_of(layer) : std::vector<std::size_t>{},
                                   sprite_.layers[layer].background});
        std::stable_sort(strokes.begin(), strokes.end(),
                         [](const Stroke& a, const Stroke& b) { return a.order() < b.order(); });
        return compose(strokes, 0, index);
    }

private:
    struct Stroke {
        std::size_t layer;
        const Cel* cel;
        std::vector<std::size_t> groups;  ///< Those that are composed by themselves, outermost first.
        bool background;

        /// A z-index moves a cel only among the layers that it is composed with, and never under the background.
        std::vector<std::pair<int, int>> order() const {
            std::vector<std::pair<int, int>> places;
            places.reserve(groups.size() + 1);
            for (const std::size_t group : groups) places.emplace_back(group, 0);
            places.emplace_back(background ? std::numeric_limits<int>::min() : static_cast<int>(layer) + cel->z_index,
                                cel->z_index);
            return places;
        }
    };

    template <class Work>
    static auto at(const std::string& place, const Work& work) -> decltype(work()) {
        try {
            return work();
        } catch (const Error& error) {
            throw Error({}, place, error.reason());
        }
    }

    std::size_t depth() const { return static_cast<std::size_t>(sprite_.depth); }

    std::vector<std::size_t> groups_of(std::size_t layer) const {
        std::vector<std::size_t> groups;
        for (auto group = sprite_.layers[layer].parent; group; group = sprite_.layers[*group].parent)
            groups.insert(groups.begin(), *group);
        return groups;
    }

    Image compose(std::span<const Stroke> strokes, std::size_t level, std::size_t frame) const {
        Image canvas{sprite_.size};
        for (auto stroke = strokes.begin(); stroke != strokes.end();) {
            if (stroke->groups.size() == level) {
                const Layer& layer = sprite_.layers[stroke->layer];
                at("frame " + std::to_string(frame + 1) + ", layer " + in_quotes(layer.path),
                   [&] { draw(canvas, layer, *stroke->cel, *sprite_.frames[frame].palette); });
                ++stroke;
                continue;
            }
            const std::size_t group = stroke->groups[level];
            const auto end = std::find_if(stroke, strokes.end(), [&](const Stroke& other) {
                return other.groups.size() == level || other.groups[level] != group;
            });
            const Image inner = compose({stroke, end}, level + 1, frame);
            for (int y = 0; y < canvas.height(); ++y)
                put(canvas.row(y), inner.row(y), canvas.width(), sprite_.layers[group], 255);
            stroke = end;
        }
        return canvas;
    }

    void put(Pixel* target, const Pixel* source, int count, const Layer& layer, int cel_opacity) const {
        if (sprite_.depth == Depth::indexed) {
            // An index has no mode or opacity: it replaces the one below.
            for (int i = 0; i < count; ++i)
                if (source[i] != 0) target[i] = source[i];
            return;
        }
        Blend mode = layer.blend;
        // Aseprite draws a grey sprite's addition as exclusion.
        if (sprite_.depth == Depth::grey && mode == Blend::addition) mode = Blend::exclusion;
        if (sprite_.depth == Depth::grey && mode >= Blend::hue && mode <= Blend::luminosity) mode = Blend::normal;
        blend_row(target, source, count, mode, times(cel_opacity, layer.opacity));
    }

    Pixel colour_at(const Raw& raw, std::int64_t index, const Layer& layer, const Colours& palette) const {
        const std::uint8_t* bytes = raw.data() + static_cast<std::size_t>(index) * depth();
        if (sprite_.depth == Depth::rgba) return rgba(bytes[0], bytes[1], bytes[2], bytes[3]);
        if (sprite_.depth == Depth::grey) return rgba(bytes[0], bytes[0], bytes[0], bytes[1]);
        const Pixel colour = palette[bytes[0]];
        return (bytes[0] == sprite_.clear_index && !layer.background) || channel(colour, 3) == 0 ? 0 : colour;
    }

    /// Which pixel of the tileset shows at (x, y) of a tilemap; negative for none.
    static std::int64_t tile_pixel(const Cel& cel, const Raw& map, const Tileset& set, int x, int y) {
        const TileBits& bits = *cel.tiles;
        const auto index = static_cast<std::size_t>(y / set.tile.h) * cel.pixels.size.w + x / set.tile.w;
        std::uint32_t entry = 0;
        std::memcpy(&entry, map.data() + index * bits.bytes, bits.bytes);
        const std::uint32_t id = bits.id == 0 ? 0 : (entry & bits.id) >> std::countr_zero(bits.id);
        if (id >= set.count || (id == 0 && set.zero_is_empty)) return -1;
        x %= set.tile.w;
        y %= set.tile.h;
        if ((entry & bits.flip_x) != 0) x = set.tile.w - 1 - x;
        if ((entry & bits.flip_y) != 0) y = set.tile.h - 1 - y;
        if ((entry & bits.diagonal) != 0) std::swap(x, y);
        return x < set.tile.w && y < set.tile.h ? id * area(set.tile) + y * set.tile.w + x : -1;
    }

    void draw(Image& canvas, const Layer& layer, const Cel& cel, const Colours& palette) const {
        const auto tiles = tiles_.find(layer.tileset);
        if (cel.tiles && tiles == tiles_.end()) return;
        const Tileset* set = cel.tiles ? &sprite_.tilesets.at(layer.tileset) : nullptr;
        const Size size = cel.pixels.size;
        const Size unit = set ? set->tile : Size{1, 1};
        const Rect seen = intersection({cel.x, cel.y, size.w * unit.w, size.h * unit.h}, canvas.bounds());
        if (seen.empty()) return;
        const Raw raw = unpacked(cel.pixels.bytes, cel.pixels.compressed,
                                 static_cast<std::size_t>(area(size)) * (set ? cel.tiles->bytes : depth()));
        std::vector<Pixel> line(static_cast<std::size_t>(seen.w));
        for (int y = seen.y - cel.y; y < seen.bottom() - cel.y; ++y) {
            int x = seen.x - cel.x;
            for (Pixel& pixel : line) {
                const std::int64_t index = set ? tile_pixel(cel, raw, *set, x, y) : std::int64_t{y} * size.w + x;
                pixel = index < 0 ? 0 : colour_at(set ? tiles->second : raw, index, layer, palette);
                ++x;
            }
            put(canvas.row(y + cel.y) + seen.x, line.data(), seen.w, layer, cel.opacity);
        }
    }

    const Sprite& sprite_;
    std::vector<bool> shown_;
    std::map<std::uint32_t, Raw> tiles_;
};

std::vector<bool> shown_layers(const Sprite& sprite, std::map<std::string, bool> switches, Imported& found) {
    std::vector<bool> shown;
    bool lost_blending = false;
    for (const Layer& layer : sprite.layers) {
        const auto choice = switches.extract(layer.path);
        shown.push_back((choice ? choice.mapped() : layer.visible) && !layer.reference &&
                        (!layer.parent || shown[*layer.parent]));
        if (!layer.reference) found.layers.emplace_back(layer.path, layer.visible);
        if (!shown.back() || layer.kind == Layer::Kind::group) continue;
        lost_blending = lost_blending || layer.blend != Blend::normal || layer.opacity != 255;
        const auto set = sprite.tilesets.find(layer.tileset);
        if (layer.kind == Layer::Kind::tilemap && (set == sprite.tilesets.end() || set->second.bytes.empty()))
            found.notes.warnings.push_back("layer " + in_quotes(layer.path) +
                                           " is left out: its tiles are not in the file");
    }
    if (lost_blending && sprite.depth == Depth::indexed)
        found.notes.remarks.emplace_back(
            "an indexed sprite is drawn without opacity or blend modes, as Aseprite exports it");
    for (const auto& [name, visible] : switches)
        found.notes.warnings.push_back("it no longer has the layer " + in_quotes(name) + ", which was switched " +
                                       (visible ? "on" : "off"));
    return shown;
}

}  // namespace
}  // namespace aseprite

Imported read_aseprite(const Source& source) {
    const std::string file = read_binary_file(source.path);
    refuse_lfs_pointer(file);
    aseprite::Sprite sprite = aseprite::parse_sprite(file);
    Imported found;
    found.notes.warnings = plain_notes(sprite.warnings);
    for (std::size_t i = 0; i < sprite.frames.size(); ++i) found.frames.push_back({std::to_string(i), {sprite.size}});
    if (sprite.timeline.tags.empty()) sprite.timeline.tag_all(stem_of(source.path));
    sprite.timeline.play_inner_tags();
    std::vector<std::string> untagged;
    sprite.timeline.remark_on_untagged(untagged);
    found.notes.add({.remarks = plain_notes(untagged)});
    add_timeline(found, std::move(sprite.timeline));
    const aseprite::Painter painter{sprite, aseprite::shown_layers(sprite, source.layers, found)};
    parallel_for(found.frames.size(),
                 [&](std::size_t i) { found.frames[i].picture = whole_picture(painter.paint(i)); });
    return found;
}

}  // namespace flipsheet::core
