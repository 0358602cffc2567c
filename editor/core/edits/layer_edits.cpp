#include "core/edits/layer_edits.hpp"

#include "core/base/names.hpp"
#include "core/edits/source_edits.hpp"

#include "runtime/base/text.hpp"

#include <algorithm>

namespace flipsheet::core {
namespace {

using LayersRead = std::vector<std::pair<std::string, bool>>;

/// A second layer of one name has `~2` in its path.
std::string_view without_clash_number(std::string_view path) {
    const std::size_t mark = path.rfind('~');
    return mark != std::string_view::npos && is_digits(path.substr(mark + 1)) ? path.substr(0, mark) : path;
}

LayersRead layers_called(const Source& source, const std::string& name) {
    LayersRead found;
    for (const auto& layer : source.layers_read)
        if (layer.first == name || without_clash_number(layer.first) == name) found.push_back(layer);
    for (const auto& layer : source.layers_read)
        if (layer.first.ends_with("/" + name) || without_clash_number(layer.first).ends_with("/" + name))
            found.push_back(layer);
    return found;
}

[[noreturn]] void refuse_layer(const Project& project, const std::string& name) {
    UniqueNames seen;
    std::vector<std::string> names;
    for (const auto& source : project.sources) {
        if (!source->problem.empty()) throw Error(source->problem);
        for (const auto& [path, shown] : source->layers_read)
            if (seen.take(path) == path) names.push_back(in_quotes(path));
    }
    throw Error(
        "there is no layer " + in_quotes(name) + ": " +
        (names.empty() ? "only Aseprite files have layers to switch" : "the layers are " + listed(names, "and", 100)));
}

void warn_of_hidden_group(const Source& source, const std::string& path, Notes& notes) {
    for (const auto& [group, usual] : source.layers_read) {
        const auto choice = source.layers.find(group);
        if (path.starts_with(group + "/") && !(choice == source.layers.end() ? usual : choice->second))
            notes.warnings.push_back(name_of(source.path) + ": layer " + in_quotes(path) +
                                     " stays hidden with its group " + in_quotes(group) + "; show that too");
    }
}

}  // namespace

void switch_layers(Project& project, const std::vector<LayerChoice>& choices, Notes& notes) {
    std::map<std::size_t, std::map<std::string, bool>> switched;
    for (const LayerChoice& choice : choices) {
        bool known = false;
        for (std::size_t i = 0; i < project.sources.size(); ++i) {
            for (const auto& [path, usual] : layers_called(*project.sources[i], choice.name)) {
                known = true;
                switched[i][path] = choice.shown;
                auto& layers = project.sources[i].edit().layers;
                layers.erase(path);
                if (choice.shown != usual) layers[path] = choice.shown;
            }
        }
        if (!known) refuse_layer(project, choice.name);
    }
    for (const auto& [index, layers] : switched) {
        const Change change = reload_source(project, std::string{project.sources[index]->id});
        for (const Note& warning : change.warnings)
            if (std::count(notes.warnings.begin(), notes.warnings.end(), warning) == 0)
                notes.warnings.push_back(warning);
        for (const auto& [path, shown] : layers)
            if (shown) warn_of_hidden_group(*project.sources[index], path, notes);
    }
}

}  // namespace flipsheet::core
