// An Aseprite file's layers as slots.
#include "core/base/names.hpp"
#include "core/compile/dress.hpp"
#include "core/edits/looks.hpp"
#include "core/edits/source_edits.hpp"

#include "runtime/base/text.hpp"

#include <algorithm>

namespace flipsheet::core {
namespace {

struct LayerNow {
    std::string path;
    std::string name;
    bool shown = false;
};

/// The layers just within a group, or at the top when `group` is empty, from back to front.
std::vector<LayerNow> layers_within(const Source& source, const std::string& group) {
    const auto& all = source.layers_read;
    std::vector<LayerNow> layers;
    for (const auto& [path, usual] : all) {
        // A slash may also be part of a layer's own name.
        std::string parent;
        for (const auto& other : all)
            if (path.starts_with(other.first + '/') && other.first.size() > parent.size()) parent = other.first;
        const auto choice = source.layers.find(path);
        if (parent == group)
            layers.push_back({path, path.substr(group.empty() ? 0 : group.size() + 1),
                              choice == source.layers.end() ? usual : choice->second});
    }
    return layers;
}

/// Layers of a group that show together are one picture, not choices.
std::vector<LayerNow> looks_of_layer(const Source& source, const LayerNow& layer) {
    const auto inner = layers_within(source, layer.path);
    const auto shown = std::count_if(inner.begin(), inner.end(), [](const LayerNow& one) { return one.shown; });
    return inner.empty() || shown > 1 ? std::vector{layer} : inner;
}

bool look_the_same(const Picture& a, const Picture& b) {
    const Image one = render(a);
    const Image other = render(b);
    return std::equal(
        one.pixels().begin(), one.pixels().end(), other.pixels().begin(), other.pixels().end(),
        [](Pixel p, Pixel q) { return near_colour(p, q, 2) && std::abs(channel(p, 3) - channel(q, 3)) <= 2; });
}

void warn_if_drawn_otherwise(const Project& before, const Project& after, const Wearing& wearing, Notes& notes) {
    const auto was = attempt([&] { return compile_project(wearing_only(before, {})); });
    const auto now = attempt([&] { return compile_project(wearing_only(after, wearing)); });
    if (!was || !now || was->pictures.size() != now->pictures.size()) return;
    const auto differs =
        std::mismatch(was->pictures.begin(), was->pictures.end(), now->pictures.begin(), look_the_same);
    if (differs.first != was->pictures.end())
        notes.warnings.push_back(
            "frame " +
            in_quotes(was->data.frames[static_cast<std::size_t>(differs.first - was->pictures.begin())].name) +
            " looks different in slots, which have no blend modes or z-index; merge those layers in Aseprite");
}

}  // namespace

Wearing layers_to_slots(Project& project, const std::string& source, Notes& notes) {
    const Project before = project;
    const std::size_t index = source_index(project, source);
    const Source& art = *before.sources[index];
    std::vector<LayerNow> layers = layers_within(art, {});
    UniqueNames names;
    for (const ProjectSlot& slot : project.slots) {
        names.add(slot.name);
        for (const ProjectLook& look : slot.looks)
            for (const LookPart& part : look.parts)
                std::erase_if(layers, [&](const LayerNow& layer) {
                    return part.source == source && (part.layer + '/').starts_with(layer.path + '/');
                });
    }
    if (layers.size() < 2) throw Error(art.path, "it has no further layers to make slots of");
    auto body = std::find_if(layers.begin(), layers.end(),
                             [](const LayerNow& layer) { return layer.shown && lower(layer.name) == "body"; });
    if (body == layers.end()) body = std::find_if(layers.begin(), layers.end(), std::mem_fn(&LayerNow::shown));
    if (body == layers.end()) throw Error(art.path, "none of its layers shows");

    Wearing wearing;
    for (auto layer = layers.begin(); layer != layers.end(); ++layer) {
        if (layer == body) continue;
        const auto usable = [](const std::string& name) { return trimmed(name).empty() ? "layer" : trimmed(name); };
        ProjectSlot slot{names.take(usable(layer->name)), layer < body};
        UniqueNames look_names;
        for (const LayerNow& look : looks_of_layer(art, *layer)) {
            // The one that shows comes first, since that is worn when the project is opened.
            const auto made =
                slot.looks.insert(look.shown ? slot.looks.begin() : slot.looks.end(),
                                  {look_names.take(usable(look.name)), {{.source = source, .layer = look.path}}});
            if (layer->shown && look.shown) wearing[slot.name] = made->name;
        }
        project.slots.push_back(std::move(slot));
        project.sources[index].edit().layers[layer->path] = false;
    }
    std::stable_partition(project.slots.begin(), project.slots.end(), std::mem_fn(&ProjectSlot::behind));
    const Change change = reload_source(project, source);
    notes.warnings.insert(notes.warnings.end(), change.warnings.begin(), change.warnings.end());
    warn_if_drawn_otherwise(before, project, wearing, notes);
    return wearing;
}

}  // namespace flipsheet::core
