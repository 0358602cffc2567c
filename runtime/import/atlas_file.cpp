// Tells our own atlas from another tool's. `Atlas::load` is here, since it reads both.
#include "runtime/import/atlas_file.hpp"

#include "runtime/base/files.hpp"
#include "runtime/base/guarded_reader.hpp"
#include "runtime/import/foreign_atlas.hpp"

namespace flipsheet {
namespace {

/// JSON in which the control characters inside strings are escaped.
std::string with_escapes(std::string_view text) {
    std::string result;
    bool in_string = false;
    bool escaped = false;
    for (const char c : text) {
        if (in_string && static_cast<unsigned char>(c) < ' ') {
            result += {'\\', 'u', '0', '0', "01"[c >> 4], "0123456789abcdef"[c & 15]};
        } else {
            result += c;
        }
        if (c == '"' && !escaped) in_string = !in_string;
        escaped = c == '\\' && !escaped;
    }
    return result;
}

}  // namespace

json::Document parse_atlas_text(std::string_view text) {
    try {
        return json::Document{text};
    } catch (const Error&) {
        // When escaping does not cure it, the first error has the true line.
        if (text.find("aseprite.org") != std::string_view::npos)
            if (auto escaped = attempt([&] { return json::Document{with_escapes(text)}; })) return std::move(*escaped);
        throw;
    }
}

AtlasFile read_atlas_file(const json::Value& root, const std::filesystem::path& path, const ReadFile& read) {
    if (root.kind() != json::Kind::object || !(root["frames"] || root["textures"]))
        throw Error(root.kind() == json::Kind::object && root["sources"]
                        ? "this is a project, not an atlas; export it first"
                        : "this JSON is not an atlas: it has no \"frames\"");
    const json::Value own = root["meta"]["flipsheet"];
    if (!own) return detail::read_foreign_atlas(root, path, read);
    AtlasFile file{detail::read_own_atlas(root, own)};
    for (const Frame& frame : file.data.frames) file.pivots.emplace_back(frame.pivot);
    return file;
}

Atlas Atlas::load(const std::filesystem::path& path, const ReadFile& read) {
    return in_file(path, [&] {
        return Atlas{read_atlas_file(parse_atlas_text(read_text_file(path, read)).root(), path, read).data};
    });
}

Result<Atlas> Atlas::try_load(const std::filesystem::path& path, const ReadFile& read) {
    return attempt([&] { return load(path, read ? guarded(std::cref(read)) : read); });
}

Atlas Atlas::parse(std::string_view json) { return Atlas{read_atlas_file(parse_atlas_text(json).root(), {}, {}).data}; }

Result<Atlas> Atlas::try_parse(std::string_view json) {
    return attempt([&] { return parse(json); });
}

}  // namespace flipsheet
