// Frames with times, tags and slices, as Aseprite has them in its own files and in its JSON, and the clips they make.
#pragma once

#include <flipsheet/atlas.hpp>

namespace flipsheet {

struct Timeline {
    struct Moment {
        double milliseconds = 100;
        std::vector<std::string_view> texts;  ///< User data, which becomes events.
    };
    struct Tag {
        std::string name;
        std::vector<std::size_t> frames;
        Direction direction = Direction::forward;
        int repeat = 0;
        std::string_view text;
    };
    /// It holds until the next one. Empty bounds hide the slice.
    struct Key {
        std::size_t frame = 0;
        Rect bounds;
        std::optional<Vec2> pivot;   ///< From the corner of the bounds.
        std::optional<Rect> centre;  ///< Of a nine-slice; likewise.
    };
    struct Slice {
        std::string name;
        std::vector<Key> keys;
    };

    std::vector<Moment> frames;
    std::vector<Tag> tags;
    std::vector<Slice> slices;
    std::vector<std::string> left_out;  ///< Kinds of data that the file has and clips have no place for.

    void leave_out(std::string_view kind);
    /// Adds a tag of every frame.
    void tag_all(std::string name, int repeat = 0);
    /// Spells out, within each tag, the repeats and directions of the tags that lie inside it, as Aseprite plays them.
    /// Each tag's frames must be in rising order before.
    void play_inner_tags();
    /// Says how many frames no tag has, if any, since only a clip keeps times, boxes and events.
    void remark_on_untagged(std::vector<std::string>& remarks) const;
};

struct TimelineClips {
    std::vector<Clip> clips;                   ///< One for each tag, with unique names.
    std::vector<std::optional<Vec2>> pivots;   ///< One for each frame.
    std::vector<std::optional<Rect>> centres;  ///< For each frame, what lies between its nine-slice borders.
    std::vector<std::string> warnings;
};

/// Throws `Error` when the clips would be over the limits.
TimelineClips clips_of(Timeline timeline);

}  // namespace flipsheet
