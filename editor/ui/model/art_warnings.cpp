#include "ui/model/art_warnings.hpp"

#include "core/project/lookup.hpp"
#include "ui/model/text.hpp"

namespace flipsheet::ui {

void ArtWarnings::add(const core::Project& project, const std::string& source,
                      const std::vector<std::string>& warnings) {
    std::unordered_set<std::string_view> held_by_sources;
    for (const auto& each : project.sources) held_by_sources.insert(each->warnings.begin(), each->warnings.end());
    Kept about{.source = source};
    if (const auto index = core::find_source(project, source)) about.read_at = project.sources[*index]->read_at;
    for (const std::string& text : warnings)
        if (!held_by_sources.contains(text)) kept_.emplace_back(about).text = text;
}

QStringList ArtWarnings::of(const core::Project& project) const {
    QStringList lines;
    for (const auto& source : project.sources)
        for (const std::string& text : source->warnings) lines += qt(text);
    for (const Kept& kept : kept_) {
        const auto index = core::find_source(project, kept.source);
        if (kept.source.empty() || (index && project.sources[*index]->read_at >= kept.read_at)) lines += qt(kept.text);
    }
    lines.removeDuplicates();
    return lines;
}

void ArtWarnings::mark_shown() {
    for (Kept& kept : kept_) kept.shown = true;
}

void ArtWarnings::drop_shown() { std::erase_if(kept_, std::mem_fn(&Kept::shown)); }

}  // namespace flipsheet::ui
