// GIF, APNG and WebP: one clip of every frame.
#include "core/formats/regions.hpp"
#include "core/image/animation.hpp"

namespace flipsheet::core {

Imported read_animation(const Source& source) {
    const std::string bytes = read_binary_file(source.path);
    Imported found;
    Timeline timeline;
    bool slowed = false;
    const auto add = [&](const Image& canvas, double milliseconds) {
        found.frames.push_back({std::to_string(found.frames.size()), whole_picture(copy_of(canvas))});
        slowed = slowed || milliseconds <= 10;
        timeline.frames.push_back({milliseconds <= 10 ? 100 : milliseconds});
        return true;
    };
    int plays = 1;
    if (is_gif(bytes)) {
        plays = decode_gif(bytes, add);
    } else if (is_animated_png(bytes)) {
        plays = decode_apng(bytes, add);
    } else if (is_animated_webp(bytes)) {
        plays = decode_webp(bytes, [&](const Image& canvas, double milliseconds) {
            Image art = copy_of(canvas);
            clear_hidden_colour(art);
            return add(art, milliseconds);
        });
    } else {
        add(decode_art(bytes), 0);  // An animation that has been saved again with one frame.
    }
    if (slowed && found.frames.size() > 1)
        found.notes.remarks.emplace_back("frames with a delay of 10 ms or less last 100 ms, as browsers show them");
    timeline.tag_all(stem_of(source.path), plays);
    add_timeline(found, std::move(timeline));
    return found;
}

}  // namespace flipsheet::core
