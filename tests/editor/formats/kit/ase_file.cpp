#include "editor/formats/kit/ase_file.hpp"

#include "editor/formats/kit/support.hpp"

namespace test {
namespace {

std::string zeros(std::size_t count) { return std::string(count, '\0'); }
std::string counted_text(const std::string& text) { return le(2, {std::ssize(text)}) + text; }

}  // namespace

std::string le(std::size_t width, std::initializer_list<std::int64_t> values) {
    std::string bytes;
    for (const std::int64_t value : values) bytes.append(reinterpret_cast<const char*>(&value), width);
    return bytes;
}

AseFile::AseFile(flipsheet::Size size, int flags, int milliseconds) : size_(size), flags_(flags) {
    frame(milliseconds);
}

AseFile& AseFile::frame(int milliseconds) {
    frames_.push_back({milliseconds});
    return *this;
}

AseFile& AseFile::layer(const std::string& name, LayerLook look) {
    return chunk(
        0x2004, le(2, {look.visible + 8 * look.background, look.group, look.level, 0, 0, look.blend, look.opacity, 0}) +
                    counted_text(name));
}

AseFile& AseFile::cel(int layer, std::string_view rows, int x, int y, int z_index) {
    const core::Image image = drawing(rows);
    const QByteArray stream = qCompress(QByteArrayView{std::as_bytes(image.pixels())}.toByteArray()).mid(4);
    return chunk(0x2005, le(2, {layer, x, y}) + "\xFF" + le(2, {2, z_index}) + zeros(5) +
                             le(2, {image.width(), image.height()}) + stream.toStdString());
}

AseFile& AseFile::link(int layer, int frame) {
    return chunk(0x2005, le(2, {layer, 0, 0}) + "\xFF" + le(2, {1, 0}) + zeros(5) + le(2, {frame}));
}

AseFile& AseFile::tags(const std::vector<Tag>& tags) {
    std::string body = le(2, {std::ssize(tags)}) + zeros(8);
    for (const Tag& tag : tags)
        body += le(2, {tag.from, tag.to}) + static_cast<char>(tag.direction) + le(2, {tag.repeat}) + zeros(10) +
                counted_text(tag.name);
    return chunk(0x2018, body);
}

AseFile& AseFile::slice(const std::string& name, int frame, flipsheet::Rect bounds,
                        std::optional<flipsheet::Vec2> pivot) {
    return chunk(0x2022, le(4, {1, pivot ? 2 : 0, 0}) + counted_text(name) +
                             le(4, {frame, bounds.x, bounds.y, bounds.w, bounds.h}) +
                             (pivot ? le(4, {static_cast<int>(pivot->x), static_cast<int>(pivot->y)}) : ""));
}

AseFile& AseFile::user_text(const std::string& text) { return chunk(0x2020, le(4, {1}) + counted_text(text)); }

AseFile& AseFile::chunk(int type, const std::string& body) {
    frames_.back().chunks += le(4, {std::ssize(body) + 6}) + le(2, {type}) + body;
    ++frames_.back().count;
    return *this;
}

std::string AseFile::bytes() const {
    std::string body;
    for (const Frame& frame : frames_)
        body += le(4, {std::ssize(frame.chunks) + 16}) + le(2, {0xF1FA, 0, frame.milliseconds, 0}) +
                le(4, {frame.count}) + frame.chunks;
    return le(4, {std::ssize(body) + 128}) + le(2, {0xA5E0, std::ssize(frames_), size_.w, size_.h, 32, flags_, 0, 70}) +
           zeros(108) + body;
}

}  // namespace test
