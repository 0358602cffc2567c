#include "core/formats/aseprite/sprite.hpp"

#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"
#include "runtime/import/naming.hpp"

#include <QString>

#include <algorithm>
#include <cstring>
#include <numeric>

namespace flipsheet::core::aseprite {
namespace {

/// Reads little-endian fields, and never past its end.
class Bytes {
public:
    explicit Bytes(std::string_view bytes) : rest_(bytes) {}

    std::string_view take(std::size_t count) {
        if (count > rest_.size()) throw Error("it is cut off or damaged");
        rest_.remove_prefix(count);
        return {rest_.data() - count, count};
    }
    template <class Number>
    Number read() {
        Number number{};
        std::memcpy(&number, take(sizeof number).data(), sizeof number);
        return number;
    }
    std::uint8_t byte() { return read<std::uint8_t>(); }
    std::uint16_t word() { return read<std::uint16_t>(); }
    std::uint32_t dword() { return read<std::uint32_t>(); }
    Size size() { return {word(), word()}; }
    std::string_view text() {
        const std::string_view bytes = take(word());
        if (!QByteArrayView{bytes}.isValidUtf8()) throw Error("a name or text in it is not UTF-8");
        return bytes;
    }
    /// A frame or a chunk, whose size counts itself.
    Bytes block() { return Bytes{take(std::size_t{dword()} - 4)}; }
    int coordinate() {
        const auto value = read<std::int32_t>();
        if (value < -limits::coordinate / 2 || value > limits::coordinate / 2)
            throw Error("a slice is over the limit of 500,000 px");
        return value;
    }
    std::string_view rest() const { return rest_; }

private:
    std::string_view rest_;
};

enum ChunkType : std::uint16_t {
    old_palette_chunk = 0x0004,
    six_bit_palette_chunk = 0x0011,
    layer_chunk = 0x2004,
    cel_chunk = 0x2005,
    cel_extra_chunk = 0x2006,
    profile_chunk = 0x2007,
    external_files_chunk = 0x2008,
    mask_chunk = 0x2016,
    path_chunk = 0x2017,
    tags_chunk = 0x2018,
    palette_chunk = 0x2019,
    user_data_chunk = 0x2020,
    slice_chunk = 0x2022,
    tileset_chunk = 0x2023
};

class Parser {
public:
    Sprite parse(std::string_view file) {
        Bytes in{file};
        std::string place = "header";
        try {
            read_header(in);
            for (std::size_t i = 0; i < frame_count_; ++i) {
                place =
                    "frame " + std::to_string(i + 1) + ", at byte " + std::to_string(file.size() - in.rest().size());
                read_frame(in.block());
            }
        } catch (const Error& error) {
            throw Error({}, place, error.reason());
        }
        for (std::size_t i = 0; i < sprite_.frames.size(); ++i)
            for (const auto& [layer, cel] : sprite_.frames[i].cels)
                if (!cel.text.empty()) sprite_.timeline.frames[i].texts.push_back(cel.text);
        return std::move(sprite_);
    }

private:
    void read_header(Bytes& file) {
        if (file.rest().size() >= 6 && file.rest().substr(4, 2) != "\xE0\xA5")
            throw Error(file.rest().starts_with("ASEF") ? "this is an Adobe colour swatch, not an Aseprite file"
                                                        : "this is not an Aseprite file");
        Bytes in{file.take(128).substr(6)};
        frame_count_ = in.word();
        sprite_.size = in.size();
        limits::check_image(sprite_.size.w, sprite_.size.h);
        StatedPixels{}.add(area(sprite_.size) * static_cast<std::int64_t>(frame_count_));
        const int bits = in.word();
        if (bits != 8 && bits != 16 && bits != 32) throw Error("its colour depth is not 8, 16 or 32 bits");
        sprite_.depth = static_cast<Depth>(bits / 8);
        const std::uint32_t flags = in.dword();
        has_opacity_ = (flags & 1) != 0;
        sprite_.groups_blend = (flags & 2) != 0;
        speed_ = in.word();
        in.take(8);
        sprite_.clear_index = in.byte();
        in.take(5);
        if (const Size pixel{in.byte(), in.byte()}; pixel.w != pixel.h && area(pixel) != 0)
            sprite_.timeline.leave_out("pixels that are not square");
    }

    void read_frame(Bytes in) {
        if (in.word() != 0xF1FA) throw Error("it does not start as a frame does");
        std::uint32_t chunks = in.word();
        const int duration = in.word();
        in.take(2);
        if (const std::uint32_t more = in.dword()) chunks = more;
        sprite_.timeline.frames.push_back({static_cast<double>(duration > 0 ? duration : speed_ > 0 ? speed_ : 100)});
        const auto earlier = sprite_.frames.empty() ? nullptr : sprite_.frames.back().palette;
        sprite_.frames.emplace_back();
        for (; chunks > 0; --chunks) read_chunk(in.block());
        sprite_.frames.back().palette = earlier && *earlier == palette_ ? earlier : std::make_shared<Colours>(palette_);
    }

    void read_chunk(Bytes in) {
        const std::uint16_t type = in.word();
        if (type == user_data_chunk) return read_user_data(in);
        if (type == cel_extra_chunk) return;
        owners_.clear();
        switch (type) {
            case old_palette_chunk:
            case six_bit_palette_chunk: return read_old_palette(in, type == six_bit_palette_chunk);
            case palette_chunk: return read_palette(in);
            case layer_chunk: return read_layer(in);
            case cel_chunk: return read_cel(in);
            case tags_chunk: return read_tags(in);
            case slice_chunk: return read_slice(in);
            case tileset_chunk: return read_tileset(in);
            case profile_chunk:
                if (in.word() == 2) sprite_.timeline.leave_out("its colour profile; the colours are taken as stored");
                return;
            case external_files_chunk:
            case mask_chunk:
            case path_chunk: return;
            default: sprite_.timeline.leave_out("data of a kind that Flipsheet does not know");
        }
    }

    void read_old_palette(Bytes in, bool six_bit) {
        if (has_new_palette_) return;
        std::size_t index = 0;
        for (int packets = in.word(); packets > 0; --packets) {
            index += in.byte();
            for (int count = (in.byte() + 255) % 256 + 1; count > 0; --count, ++index) {
                std::array<unsigned, 3> rgb{in.byte(), in.byte(), in.byte()};
                if (six_bit)
                    for (unsigned& value : rgb) value = (value << 2 | value >> 4) & 255;
                if (index < palette_.size()) palette_[index] = rgba(rgb[0], rgb[1], rgb[2]);
            }
        }
    }

    void read_palette(Bytes in) {
        has_new_palette_ = true;
        in.dword();
        const std::uint64_t first = in.dword();
        const std::uint64_t last = in.dword();
        in.take(8);
        for (std::uint64_t index = first; index <= last; ++index) {
            const bool named = (in.word() & 1) != 0;
            const Pixel colour = in.dword();
            if (named) in.take(in.word());
            if (index < palette_.size()) palette_[index] = colour;
        }
    }

    void read_layer(Bytes in) {
        const int flags = in.word();
        const int kind = in.word();
        const std::size_t level = in.word();
        in.take(4);
        const int blend = in.word();
        const int opacity = in.byte();
        in.take(3);
        // Long enough to tell layers apart, and short enough that nested paths cannot multiply.
        const std::string name = QString::fromUtf8(in.take(in.word())).left(100).toStdString();
        const auto refuse = [&](const char* why) { throw Error("layer " + in_quotes(name) + " " + why); };
        if (kind > static_cast<int>(Layer::Kind::tilemap)) refuse("is of a kind that Flipsheet does not know");
        if (blend > static_cast<int>(Blend::divide)) refuse("has a blend mode that Flipsheet does not know");
        if (level > open_groups_.size()) refuse("is inside a group that is not there");
        if (level > limits::nesting) refuse("is nested over the limit of 64 deep");
        if (sprite_.layers.size() > 0xFFFF) refuse("is over the limit of 65,536 layers");

        open_groups_.resize(level);
        Layer layer;
        if (level > 0) layer.parent = open_groups_.back();
        layer.path = paths_.take(level > 0 ? sprite_.layers[open_groups_.back()].path + "/" + name : name);
        layer.kind = static_cast<Layer::Kind>(kind);
        layer.visible = (flags & 1) != 0;
        layer.background = (flags & 8) != 0;
        layer.reference = (flags & 64) != 0;
        if (!layer.background) layer.blend = static_cast<Blend>(blend);
        if (!layer.background && has_opacity_) layer.opacity = opacity;
        if (layer.kind == Layer::Kind::tilemap) layer.tileset = in.dword();
        if (layer.kind == Layer::Kind::group) open_groups_.push_back(sprite_.layers.size());
        sprite_.layers.push_back(std::move(layer));
    }

    void read_cel(Bytes in) {
        enum : std::uint8_t { raw, linked, compressed, tilemap };
        const std::size_t layer = in.word();
        if (layer >= sprite_.layers.size() || sprite_.layers[layer].kind == Layer::Kind::group)
            throw Error("a cel is on a layer that is not there");
        Cel cel{in.read<std::int16_t>(), in.read<std::int16_t>(), in.byte()};
        const int type = in.word();
        cel.z_index = in.read<std::int16_t>();
        in.take(5);
        if (type > tilemap) throw Error("a cel is of a kind that Flipsheet does not know");
        if (type == linked) {
            const std::size_t frame = in.word();
            if (frame >= sprite_.frames.size() || !sprite_.frames[frame].cels.contains(layer))
                throw Error("a cel is linked to one that is not there");
            const Cel& original = sprite_.frames[frame].cels[layer];
            std::tie(cel.pixels, cel.tiles, cel.text) = std::tie(original.pixels, original.tiles, original.text);
        } else {
            const Size size = in.size();
            if (area(size) > 0) limits::check_image(size.w, size.h);
            stated_.add(area(size));
            if (type == tilemap) {
                const std::size_t bits = in.word();
                if (bits != 8 && bits != 16 && bits != 32) throw Error("a tilemap's tiles are not of 8, 16 or 32 bits");
                cel.tiles = {bits / 8, in.dword(), in.dword(), in.dword(), in.dword()};
                in.take(10);
            }
            cel.pixels = {size, in.rest(), type != raw};
        }
        owners_ = {&(sprite_.frames.back().cels[layer] = cel).text};
    }

    void read_tags(Bytes in) {
        std::vector<Timeline::Tag>& tags = sprite_.timeline.tags;
        const std::size_t count = in.word();
        in.take(8);
        tags.reserve(tags.size() + count);  // `owners_` points into it.
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t from = in.word();
            const std::size_t to = in.word();
            const int direction = in.byte();
            const int repeat = in.word();
            in.take(10);
            const std::string name{in.text()};
            if (to < from) throw Error("the tag " + in_quotes(name) + " ends before it starts");
            if (direction > 3) throw Error("the tag " + in_quotes(name) + " has an unknown direction");
            if (to >= frame_count_ && from < frame_count_)
                sprite_.warnings.push_back("the tag " + in_quotes(name) + " runs past the last frame, and ends there");
            std::vector<std::size_t> frames(std::min(to + 1, frame_count_) - std::min(from, frame_count_));
            limits::check_steps(steps_ += frames.size());
            std::iota(frames.begin(), frames.end(), from);
            tags.push_back({name, std::move(frames), static_cast<Direction>(direction), repeat});
            owners_.push_back(&tags.back().text);
        }
        std::reverse(owners_.begin(), owners_.end());
    }

    void read_slice(Bytes in) {
        std::uint32_t keys = in.dword();
        const std::uint32_t flags = in.dword();
        in.dword();
        Timeline::Slice slice{std::string(in.text())};
        for (; keys > 0; --keys) {
            slice.keys.push_back({in.dword(), {in.coordinate(), in.coordinate(), in.coordinate(), in.coordinate()}});
            if ((flags & 1) != 0)
                slice.keys.back().centre = Rect{in.coordinate(), in.coordinate(), in.coordinate(), in.coordinate()};
            if ((flags & 2) != 0) slice.keys.back().pivot = Vec2{in.coordinate(), in.coordinate()};
        }
        sprite_.timeline.slices.push_back(std::move(slice));
    }

    void read_tileset(Bytes in) {
        const std::uint32_t id = in.dword();
        const std::uint32_t flags = in.dword();
        Tileset tileset;
        tileset.count = in.dword();
        tileset.tile = in.size();
        tileset.zero_is_empty = (flags & 4) != 0;
        limits::check_image(tileset.tile.w, tileset.tile.h);
        if (area(tileset.tile) * tileset.count > limits::image_pixels)
            throw Error("a tileset is over the limit of 2^28 (268,435,456) pixels");
        stated_.add(area(tileset.tile) * tileset.count);
        in.take(16);
        in.take(in.word());
        if ((flags & 1) != 0) in.take(8);
        if ((flags & 2) != 0) tileset.bytes = in.take(in.dword());
        sprite_.tilesets[id] = tileset;
    }

    void read_user_data(Bytes in) {
        const std::uint32_t flags = in.dword();
        const std::string_view text = (flags & 1) != 0 ? in.text() : std::string_view{};
        if ((flags & 4) != 0) sprite_.timeline.leave_out("user properties");
        if (!owners_.empty()) {
            *owners_.back() = text;
            owners_.pop_back();
        } else if (!text.empty()) {
            sprite_.timeline.leave_out("the user data of the sprite and its layers, slices and tiles");
        }
    }

    Sprite sprite_;
    Colours palette_{};
    StatedPixels stated_;
    UniqueNames paths_;
    std::vector<std::size_t> open_groups_;
    std::vector<std::string_view*> owners_;  ///< Of the user data that may come next, the first last.
    std::size_t frame_count_ = 0;
    std::size_t steps_ = 0;
    int speed_ = 0;
    bool has_opacity_ = false;
    bool has_new_palette_ = false;
};

}  // namespace

Sprite parse_sprite(std::string_view file) { return Parser{}.parse(file); }

}  // namespace flipsheet::core::aseprite
