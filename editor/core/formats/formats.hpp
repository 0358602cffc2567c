// The tables of formats. A new format is one file and one row in formats.cpp.
#pragma once

#include "core/base/notes.hpp"
#include "core/project/project.hpp"

#include <span>

namespace flipsheet::core {

struct ImportedFrame {
    std::string key;  ///< Unique in its file. It is also the frame's name.
    Picture picture;
    std::optional<Vec2> pivot;
    Borders borders;
};

/// What a reader finds in a file that brings its own frames.
struct Imported {
    std::vector<ImportedFrame> frames;
    std::vector<ProjectClip> clips;  ///< Their steps name frames by key. With none, numbered names make them.
    std::vector<fs::path> files_read;
    std::vector<std::pair<std::string, bool>> layers;  ///< With whether the file shows each.
    std::optional<PackOptions> packing;
    /// The keys of each clip's frames, where they differ in size and nothing says how they line up.
    std::map<std::string, std::vector<std::string>> unaligned;
    Notes notes;
};

struct Reader {
    std::string_view extension;
    /// Reads `source.path`, and heeds `source.layers`. Throws `Error`.
    Imported (*read)(const Source& source);
    bool holds_pixels = false;  ///< It needs no image beside it.
};

/// What a writer is given.
struct WriteJob {
    const AtlasData& atlas;  ///< Packed, with its pages named. A blank frame has a transparent pixel as its rectangle.
    std::span<const Picture> pictures;
    const PackOptions& packing;
    Notes& notes;  ///< For what the format cannot hold.
};

/// How a format stores a rotated frame.
enum class Rotation : std::uint8_t { clockwise, counter_clockwise, none };

struct Writer {
    /// A rectangle of any size for each frame; equal cells; or also diced and scaled frames.
    enum class Holds : std::uint8_t { rectangles, cells, everything };

    std::string_view name;
    std::string_view title;
    std::string_view extension;
    std::string (*write)(const WriteJob& job);
    Rotation rotation = Rotation::clockwise;
    Holds holds = Holds::rectangles;
};

std::span<const Reader> readers();
std::span<const Writer> writers();
/// Null when the file is of no kind that a reader takes. An image is looked into, since it may be an animation.
const Reader* reader_for(const fs::path& path);
/// Takes any image file, and a still one as one frame.
const Reader& animation_reader();
/// A file's name without the ending that says its kind.
std::string title_of(const fs::path& path);
/// Throws `Error` when there is none of that name.
const Writer& writer_named(std::string_view name);

}  // namespace flipsheet::core
