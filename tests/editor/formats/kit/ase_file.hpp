// Writes small `.aseprite` files, chunk by chunk.
#pragma once

#include <flipsheet/atlas.hpp>

namespace test {

/// Little-endian numbers of one width.
std::string le(std::size_t width, std::initializer_list<std::int64_t> values);

class AseFile {
public:
    struct Tag {
        std::string name;
        int from = 0;
        int to = 0;
        flipsheet::Direction direction{};
        int repeat = 0;
    };
    struct LayerLook {
        bool group = false;
        int level = 0;
        int blend = 0;
        int opacity = 255;
        bool visible = true;
        bool background = false;
    };

    /// It starts with its first frame.
    explicit AseFile(flipsheet::Size size, int flags = 1, int milliseconds = 100);

    AseFile& frame(int milliseconds = 100);
    AseFile& layer(const std::string& name, LayerLook look);
    /// `rows` as `drawing` takes them.
    AseFile& cel(int layer, std::string_view rows, int x = 0, int y = 0, int z_index = 0);
    AseFile& link(int layer, int frame);
    AseFile& tags(const std::vector<Tag>& tags);
    AseFile& slice(const std::string& name, int frame, flipsheet::Rect bounds,
                   std::optional<flipsheet::Vec2> pivot = {});
    AseFile& user_text(const std::string& text);
    AseFile& chunk(int type, const std::string& body);

    std::string bytes() const;

private:
    struct Frame {
        int milliseconds = 0;
        int count = 0;
        std::string chunks;
    };
    flipsheet::Size size_;
    int flags_;
    std::vector<Frame> frames_;
};

}  // namespace test
