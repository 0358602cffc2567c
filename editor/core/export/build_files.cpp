#include "core/export/build_files.hpp"

#include "core/project/marks.hpp"

#include <set>

namespace flipsheet::core {
namespace {

constexpr std::string_view header_mark = "// Written by flipsheet export. Do not edit.";

/// Keywords, and macros or names that the header could not do without.
constexpr std::string_view reserved_words =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t class"
    " co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype"
    " default delete do double dynamic_cast else enum explicit export extern false float for friend goto if inline int"
    " long mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public register"
    " reinterpret_cast requires return short signed sizeof static static_assert static_cast struct switch template"
    " this thread_local throw true try typedef typeid typename union unsigned using virtual void volatile wchar_t"
    " while xor xor_eq std main NULL EOF errno linux unix near far stdin stdout stderr ";

std::string identifier(std::string_view name) {
    std::string text;
    for (const char c : name) {
        const bool plain = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
        if (plain || (!text.empty() && text.back() != '_')) text += plain ? c : '_';
    }
    if (text.ends_with('_')) text.pop_back();
    if (text.empty() || text[0] <= '9') text.insert(0, "n");
    return reserved_words.find(" " + text + " ") == std::string_view::npos ? text : text + "_";
}

/// In octal where needed, so that it means the same bytes whatever the compiler takes the file's encoding to be.
std::string cpp_literal(std::string_view name) {
    std::string text = "\"";
    for (const char c : name) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte >= ' ' && byte <= '~' && c != '"' && c != '\\' && c != '?') {
            text += c;
        } else {
            text += '\\';
            for (const int shift : {6, 3, 0}) text += static_cast<char>('0' + (byte >> shift & 7));
        }
    }
    return text + '"';
}

std::string name_group(const std::string& group, const std::set<std::string>& names) {
    // A name that is an identifier already keeps it, so that another cannot take it over.
    std::set<std::string> taken;
    for (const std::string& name : names)
        if (identifier(name) == name) taken.insert(name);
    std::string text = "\nnamespace " + group + " {\n";
    for (const std::string& name : names) {
        const std::string base = identifier(name);
        std::string id = base;
        for (int number = 2; base != name && !taken.insert(id).second; ++number)
            id = base + (base.ends_with('_') ? "" : "_") + std::to_string(number);
        text += "inline constexpr std::string_view " + id + "{" + cpp_literal(name) + ", " +
                std::to_string(name.size()) + "};\n";
    }
    return text + "}\n";
}

std::string make_escaped(const fs::path& path) {
    std::string text;
    for (const char c : to_utf8(full_path(path)))
        text.append(c == ' ' || c == '#' ? "\\" : c == '$' ? "$" : "").push_back(c);
    return text;
}

}  // namespace

std::string names_header(const AtlasData& atlas, const std::string& stem) {
    std::set<std::string> clips;
    std::set<std::string> frames;
    for (const Clip& clip : atlas.clips) clips.insert(clip.name);
    std::string marks;
    for (const auto& [kind, names] : mark_names(atlas)) marks += name_group(std::string(kind), names);
    std::set<std::string> sets;
    std::set<std::string> slots;
    std::set<std::string> looks;
    for (const ClipSet& set : atlas.sets) sets.insert(set.name);
    for (const OutfitSlot& slot : atlas.slots) {
        slots.insert(slot.name);
        for (const Look& look : slot.looks) looks.insert(look.name);
    }
    if (!sets.empty()) marks += name_group("sets", sets);
    if (!slots.empty()) marks += name_group("slots", slots) + name_group("looks", looks);
    if (!atlas.characters.empty())
        marks += name_group("characters", {atlas.characters.begin(), atlas.characters.end()});
    for (const Frame& frame : atlas.frames) frames.insert(frame.name);
    return std::string(header_mark) + "\n#pragma once\n\n#include <string_view>\n\nnamespace " + identifier(stem) +
           " {\n" + name_group("clips", clips) + marks + name_group("frames", frames) + "\n}\n";
}

bool is_names_header(std::string_view text) { return text.find(header_mark) != std::string_view::npos; }

bool is_depfile(std::string_view text) { return text.substr(0, text.find('\n')).ends_with(": \\"); }

std::string depfile_text(const fs::path& target, const std::vector<fs::path>& inputs,
                         const std::vector<fs::path>& made) {
    std::set<fs::path> needed(inputs.begin(), inputs.end());
    needed.insert(made.begin(), made.end());
    std::string text = make_escaped(target) + ":";
    for (const fs::path& path : needed) text += " \\\n  " + make_escaped(path);
    // With an empty rule of its own, Make takes a missing file for a changed one instead of stopping.
    for (const fs::path& path : made) text += "\n" + make_escaped(path) + ":";
    return text + "\n";
}

}  // namespace flipsheet::core
