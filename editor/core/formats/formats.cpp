#include "core/formats/formats.hpp"

#include "core/base/names.hpp"
#include "core/image/animation.hpp"

#include "runtime/base/text.hpp"

namespace flipsheet::core {

// Each is in a file of its own.
Imported read_animation(const Source& source);
Imported read_aseprite(const Source& source);
Imported read_cocos_plist(const Source& source);
Imported read_json_atlas(const Source& source);
Imported read_libgdx(const Source& source);
Imported read_sparrow(const Source& source);
Imported read_unity_meta(const Source& source);
std::string write_godot3(const WriteJob& job);
std::string write_godot4(const WriteJob& job);
std::string write_grid(const WriteJob& job);
std::string write_libgdx(const WriteJob& job);
std::string write_sparrow(const WriteJob& job);
std::string write_json_array(const WriteJob& job);
std::string write_json_hash(const WriteJob& job);

std::span<const Reader> readers() {
    static constexpr std::array table{
        Reader{".aseprite", read_aseprite, true},
        Reader{".ase", read_aseprite, true},
        Reader{".gif", read_animation, true},
        Reader{".apng", read_animation, true},
        Reader{".json", read_json_atlas},
        Reader{".xml", read_sparrow},
        Reader{".atlas", read_libgdx},
        Reader{".atlas.txt", read_libgdx},  // Spine's name for Unity.
        Reader{".plist", read_cocos_plist},
        Reader{".meta", read_unity_meta},
    };
    return table;
}

std::span<const Writer> writers() {
    static constexpr std::array table{
        Writer{"json", "JSON atlas", ".json", write_json_hash, Rotation::clockwise, Writer::Holds::everything},
        Writer{"json-array", "JSON array", ".json", write_json_array, Rotation::clockwise, Writer::Holds::everything},
        Writer{"godot4", "Godot 4 SpriteFrames", ".tres", write_godot4, Rotation::none},
        Writer{"godot3", "Godot 3 SpriteFrames", ".tres", write_godot3, Rotation::none},
        Writer{"libgdx", "libGDX atlas", ".atlas", write_libgdx, Rotation::counter_clockwise},
        Writer{"sparrow", "Sparrow / Starling XML", ".xml", write_sparrow},
        Writer{"grid", "Grid of equal cells", ".json", write_grid, Rotation::none, Writer::Holds::cells},
    };
    return table;
}

const Reader* reader_for(const fs::path& path) {
    const std::string name = lower(name_of(path));
    for (const Reader& reader : readers())
        if (name.ends_with(reader.extension)) return &reader;
    return is_image_file(path) && is_animation_file(path) ? &animation_reader() : nullptr;
}

const Reader& animation_reader() {
    static constexpr Reader reader{"", read_animation, true};
    return reader;
}

std::string title_of(const fs::path& path) {
    const std::string name = lower(name_of(path));
    return name.ends_with(".atlas.txt") || name.ends_with(".meta") ? stem_of(path.stem()) : stem_of(path);
}

const Writer& writer_named(std::string_view name) {
    std::vector<std::string> names;
    for (const Writer& writer : writers()) {
        if (writer.name == squeezed(name)) return writer;
        names.emplace_back(writer.name);
    }
    throw Error(in_quotes(name) + " is not a format: use " + listed(names, "or"));
}

}  // namespace flipsheet::core
