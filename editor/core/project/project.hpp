// The project is a value: an edit is a function on a copy, and copies share all that they have not changed.
#pragma once

#include "core/base/disk.hpp"
#include "core/base/notes.hpp"
#include "core/base/shared.hpp"
#include "core/image/traits.hpp"
#include "core/pack/options.hpp"
#include "core/slice/slicing.hpp"

#include <flipsheet/atlas.hpp>

#include <map>

namespace flipsheet::core {

struct SourceFrame {
    /// `gone`: its picture has left the source. `unclear`: it may have become one of several.
    enum class State : std::uint8_t { present, gone, unclear };

    std::string id;  ///< Given when it is first cut, and never changed.
    std::string name;
    bool renamed = false;
    std::string key;  ///< Its file below a folder, or its name in another tool's file.
    Cell cell;
    Rect rect;  ///< On a sheet.
    Picture picture;
    std::optional<Vec2> source_pivot;  ///< What the source suggests.
    std::optional<Vec2> pivot;         ///< The artist's own.
    State state = State::present;
    bool deleted = false;                ///< Remembered so that it stays deleted when the source is read again.
    std::optional<Traits> saved_traits;  ///< From the project's file, for while the picture has no pixels.
    Borders source_borders;              ///< For nine-slice, as the source has them.
    std::optional<Borders> borders;      ///< The artist's own.

    /// A blank that has lost its cell is still known to be blank.
    bool lost() const { return state != State::present && !picture.blank(); }
    bool available() const { return state == State::present && !deleted; }
    /// Whether the artist has set anything on it.
    bool worked_on() const { return renamed || pivot || borders; }
    bool operator==(const SourceFrame&) const = default;
};

/// Which clips a sheet gets by itself.
enum class ClipRule : std::uint8_t { none, rows, columns, whole };

/// What a file of a pack is. `removed` is only ever the artist's word.
enum class ImageRole : std::uint8_t { strip, frame, still, animation, removed };

/// What a project's file holds of a source.
struct SavedSource {
    enum class Kind : std::uint8_t { sheet, images, imported };

    std::string id;
    Kind kind = Kind::sheet;
    fs::path path;                   ///< Absolute. A folder for images.
    std::vector<std::string> files;  ///< The images below that folder; empty for all of them.
    Slicing slicing;
    ClipRule clip_rule = ClipRule::none;
    std::vector<std::string> parts;      ///< The runs or tags seen so far, so that a deleted clip stays deleted.
    std::map<std::string, bool> layers;  ///< Layers that the artist has switched on or off.
    std::uint64_t hash = 0;              ///< Of the pixels of an irregular sheet, when its frames were found.
    std::vector<SourceFrame> frames;     ///< In reading order, the lost ones last.
    Size size;                           ///< Of a sheet, when its frames were cut. An older project has none.
    std::optional<ImageRole> role;       ///< For a source of a pack, which gives one clip, named by its id.

    /// One image, which is cut into frames by its slicing. The frames of the other kinds have keys.
    bool is_sheet() const { return kind == Kind::sheet; }
    /// Its path is a folder, and each frame is a file.
    bool is_folder() const { return kind == Kind::images; }
    /// Another tool's file, which says what its frames and clips are.
    bool brings_clips() const { return kind == Kind::imported; }
    bool operator==(const SavedSource&) const = default;
};

/// What comes from the disk each time that a source is read.
struct LoadedSource {
    std::chrono::steady_clock::time_point read_at;
    ImagePtr original;  ///< A sheet before its key colour is taken out.
    ImagePtr image;
    std::vector<fs::path> files_read;
    std::vector<std::pair<std::string, bool>> layers_read;  ///< As the file has them.
    std::string problem;                                    ///< Why it could not be read.
    std::vector<Note> warnings;                             ///< What reading it found, which holds until it changes.
    std::optional<Slicing> offer;                           ///< A grid that finds its pictures again.
    bool rearranged = false;                                ///< Frames have moved since the project was opened.

    bool operator==(const LoadedSource&) const = default;
};

struct Source : SavedSource, LoadedSource {
    bool operator==(const Source&) const = default;
};

struct ProjectStep : StepSettings {
    std::string frame;  ///< A frame's id; empty for a blank.
    bool operator==(const ProjectStep&) const = default;
};

/// A `Playback::repeat` of one pass, or two for ping-pong.
inline constexpr int repeat_once = -1;

struct ClipContent : Playback {
    std::vector<ProjectStep> steps;
    std::string mirror_of;  ///< When set, everything but the name comes from that clip.
    bool operator==(const ClipContent&) const = default;
};

/// Where a clip that was not made by the artist came from.
struct Origin {
    std::string source;
    std::string part;                         ///< The row, run or tag.
    bool grows = false;                       ///< It gains the frames that its part gains.
    bool untouched = true;                    ///< It is remade when the slicing changes.
    bool orphaned = false;                    ///< Its tag has been deleted.
    std::optional<Shared<ClipContent>> base;  ///< As it was last imported, which tells the artist's changes apart.
    bool operator==(const Origin&) const = default;
};

/// A clip's place in a set, where the artist has overruled what its name says.
struct Membership {
    std::string set;  ///< Empty for none.
    Facing facing = Facing::right;
    bool operator==(const Membership&) const = default;
};

struct ProjectClip : ClipContent {
    std::string name;
    std::optional<Origin> origin;
    std::optional<Membership> member;
    bool unlinked = false;  ///< It does not share its set's timing, events and flags.

    /// Makes it the artist's work, which is not remade.
    void mark_touched() {
        if (origin) origin->untouched = false;
    }
    bool operator==(const ProjectClip&) const = default;
};

/// What was known of a skin's art when its source was last read.
struct SkinState {
    std::uint64_t hash = 0;  ///< Of its files.
    bool behind = false;     ///< The source's frames have moved, and its own have not.
    bool operator==(const SkinState&) const = default;
};

/// The same clips on other art.
struct Skin {
    std::string name;
    std::map<std::string, fs::path> sources;  ///< By source id.
    std::map<std::string, SkinState> states;  ///< The same.
    bool operator==(const Skin&) const = default;
};

class LookArt;

/// A look's art for one source: a file or folder that is laid out like it, or one of its own layers.
struct LookPart {
    std::string source;
    fs::path path;      ///< Absolute; empty for a layer.
    std::string layer;  ///< Its path within the source.
    /// For a sheet with a grid of its own: its cell, which is centred on the source's, and the source's row that its
    /// first goes with.
    Size cell;
    int first_row = 0;
    SkinState state;
    std::shared_ptr<const LookArt> art;  ///< From the disk. Null until it has been read.
    std::string problem;                 ///< Why it could not be read.
    bool operator==(const LookPart&) const = default;
};

struct ProjectLook {
    std::string name;
    std::vector<LookPart> parts;
    bool operator==(const ProjectLook&) const = default;
};

struct ProjectSlot {
    std::string name;
    bool behind = false;  ///< Of the body. These come first in a project.
    std::vector<ProjectLook> looks;
    bool operator==(const ProjectSlot&) const = default;
};

/// The look that each slot wears, by their names.
using Wearing = std::map<std::string, std::string>;

/// A folder whose art joins the project as it is saved there.
struct ArtPack {
    fs::path path;                               ///< Absolute.
    Slicing slicing;                             ///< The key colour and the pivot that its art starts with.
    std::map<std::string, ImageRole> overruled;  ///< By path below the folder.
    bool operator==(const ArtPack&) const = default;
};

/// How frames are scaled: smoothly, by the nearest pixel, or whichever suits the art.
enum class Resampling : std::uint8_t { automatic, smooth, nearest };

struct ExportSettings {
    fs::path path;  ///< Absolute; empty until the first export.
    std::string format = "json";
    PackOptions packing;
    bool on_save = false;
    std::vector<double> scales{1};  ///< An atlas is written for each.
    Resampling resampling = Resampling::automatic;
    std::vector<fs::path> with;  ///< Other projects that go into the same atlas. Absolute.
    bool flatten = false;        ///< Draws every slot's first look into the body's frames. It is never saved.
    bool operator==(const ExportSettings&) const = default;
};

struct Project {
    std::vector<Shared<Source>> sources;
    std::vector<Shared<ProjectClip>> clips;
    std::vector<Skin> skins;
    ExportSettings output;
    std::vector<ArtPack> packs;
    std::vector<ProjectSlot> slots;          ///< In drawing order.
    std::map<std::string, fs::path> sounds;  ///< The WAV file that the editor plays for an event's name.
    bool operator==(const Project&) const = default;
};

}  // namespace flipsheet::core
